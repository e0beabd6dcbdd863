import { expect, test } from 'vitest';
import type { Command } from '../../../shared/protocol/commands.ts';
import { newHouse, startGame, twoPlayerGame } from '../testing/evening.ts';
import type { DirectClient } from '../testing/line-page.ts';
import { classic, move, openingPlay, scrabbleOn } from '../testing/scrabble-moves.ts';

function vote({ table }: DirectClient, agree: boolean): Command {
  return { type: 'vote', table: table.id, vote: table.vote!.id, agree };
}

/** Ann has proposed to stop, and Ben has agreed. Cy has not answered. */
function waitingForCy() {
  const home = newHouse();
  const [ann, ben, cy] = [home.guest('Ann'), home.guest('Ben'), home.guest('Cy')];
  const table = startGame(home, [ann, ben, cy]);
  ann.must(move(ann, 'stop'));
  ben.must(vote(ben, true));
  return { home, ann, ben, cy, table };
}

test('a move is taken back when the opponent agrees, and nobody else can agree for them', () => {
  const { olga, ann, ben } = twoPlayerGame();
  ann.must(openingPlay(ann));
  ann.must(move(ann, 'take-back'));
  ann.must(vote(ann, true));
  expect(olga.refusalOf(vote(ann, true))).toBe('not-yours-to-answer');
  expect(ben.table.vote).toMatchObject({ proposer: 0, waitingFor: [1] });
  ben.must(vote(ben, true));
  expect(ann.table).toMatchObject({ vote: null, game: { board: [], toMove: 0 } });
});

test('one no ends a vote, and another can follow', () => {
  const { ann, ben, cy } = waitingForCy();
  cy.must(vote(cy, false));
  expect(ann.table).toMatchObject({ status: 'playing', vote: { declinedBy: 2 } });
  const late = vote(cy, true);
  ben.must(move(ben, 'stop'));
  expect(cy.refusalOf(late)).toBe('no-such-vote');
});

test('proposing the same thing is agreeing, and proposing another must wait', () => {
  const { ann, cy } = waitingForCy();
  expect(cy.refusalOf(move(cy, 'take-back'))).toBe('vote-under-way');
  cy.must(move(cy, 'stop'));
  expect(ann.table.status).toBe('ended');
});

test('what the rules would refuse is not put to the vote', () => {
  const { ann } = twoPlayerGame();
  expect([ann.refusalOf(move(ann, 'take-back')), ann.table.vote]).toEqual(['nothing-to-take-back', null]);
});

test('a vote lapses when the game moves on', () => {
  const { ann } = waitingForCy();
  ann.must(move(ann, 'pass'));
  expect(ann.table).toMatchObject({ status: 'playing', vote: null });
});

test('a player who resigns has no more say', () => {
  const home = newHouse();
  const [ann, ben, cy] = [home.guest('Ann'), home.guest('Ben'), home.guest('Cy')];
  startGame(home, [ann, ben, cy]);
  ann.must(move(ann, 'stop'));
  cy.must(move(cy, 'resign'));
  expect(cy.refusalOf(vote(cy, false))).toBe('not-yours-to-answer');
  expect(ann.table.vote?.waitingFor).toEqual([1]);
});

test('a seat that stays away does not hold the others up, but a reload does not cost it its say', () => {
  const { home, ann, cy } = waitingForCy();
  cy.drop();
  home.wait(4);
  cy.connect();
  home.wait(10);
  expect(ann.table.status).toBe('playing');
  cy.drop();
  home.wait(6);
  expect(ann.table.status).toBe('ended');
});

test('a restart, which sends everyone away, carries no vote', () => {
  const { home, ann, ben, cy } = waitingForCy();
  home.restart();
  home.wait(60);
  for (const page of [ann, ben, cy]) {
    page.connect();
    home.wait(1);
  }
  expect(cy.table).toMatchObject({ status: 'playing', vote: { agreed: [1], waitingFor: [2] } });
});

test('stepping out during a pause is not consent', () => {
  const { home, ann, cy, table } = waitingForCy();
  cy.must({ type: 'pause', table });
  cy.drop();
  home.wait(60);
  expect(ann.table.status).toBe('playing');
});

test('a proposer does not win by being alone', () => {
  const { home, ann, ben } = twoPlayerGame();
  ben.drop();
  ann.must(move(ann, 'stop'));
  home.wait(60);
  expect(ann.table.status).toBe('playing');
});

test('a lone player needs nobody', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  startGame(home, [ann]);
  ann.must(move(ann, 'pass'));
  ann.must(move(ann, 'take-back'));
  expect(scrabbleOn(ann).turns).toEqual([]);
});

test('a game that is stopped while paused is over, not paused', () => {
  const { home, ann, ben } = twoPlayerGame(classic({ kind: 'game', minutes: 25 }));
  home.restart();
  for (const page of [ann, ben]) page.connect();
  for (const page of [ann, ben]) page.must(move(page, 'stop'));
  expect(ann.table).toMatchObject({ status: 'ended', pause: null, vote: null });
});

test('a racer who is at the table cannot be removed against their will, but one who is away can', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const table = home.openTable([ann, ben], undefined, 'bananagrams');
  ann.must({ type: 'start', table });
  home.wait(4);
  const removal: Command = { type: 'propose', table, seat: 0, command: { type: 'remove', seat: 1 } };
  ann.must(removal);
  expect(ann.table.vote).toMatchObject({ waitingFor: [1] });
  ben.must(vote(ben, false));

  ben.drop();
  ann.must(removal);
  expect(ann.table.game).toMatchObject({ players: [{ out: null }, { out: 'removed' }] });
});
