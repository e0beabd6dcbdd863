import { describe, expect, test } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, newWorkers, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, EVERY_PAIR, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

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

test('a vote expires when the game moves on', () => {
  const { ann } = waitingForCy();
  ann.must(move(ann, 'pass'));
  expect(ann.table).toMatchObject({ status: 'playing', vote: null });
});

test('a turn timer waits for a vote on a take-back, and the move can still be undone', () => {
  const { home, ann, ben } = twoPlayerGame(classic({ kind: 'turn', seconds: 15 }));
  ann.must(openingPlay(ann));
  home.wait(10);
  ann.must(move(ann, 'take-back'));
  home.wait(60);
  expect(ben.table).toMatchObject({ vote: { waitingFor: [1] }, clock: { now: 10_000, running: false } });
  ben.must(vote(ben, true));
  expect(ann.table).toMatchObject({ clock: { now: 10_000, running: true }, game: { board: [], toMove: 0 } });
});

test.each(['stop', 'word'])('after a no to a %s, the turn has just the time that it had left', (about) => {
  const { home, ann, ben, table } = twoPlayerGame(classic({ kind: 'turn', seconds: 15 }));
  home.wait(10);
  ann.must(about === 'stop' ? move(ann, 'stop') : { type: 'propose-word', table, seat: 0, word: 'ZO', forGood: false });
  home.wait(60);
  ben.must(vote(ben, false));
  home.wait(4.75);
  expect(scrabbleOn(ann).turns).toEqual([]);
  home.wait(0.25);
  expect(scrabbleOn(ann).turns).toMatchObject([{ type: 'passed', timedOut: true }]);
});

test('a computer player does not move while the people vote', async () => {
  const home = newHouse({ workers: newWorkers() });
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const table = home.openTable([ann, ben], { ...classic(), starter: 1 });
  ann.must({ type: 'seat-computer', table, level: 'casual' });
  ann.must({ type: 'start', table });
  ben.must(move(ben, 'pass'));
  ben.must(move(ben, 'take-back'));
  await home.waitWithJobs(10);
  expect(ann.table).toMatchObject({ vote: { waitingFor: [0] }, game: { toMove: 2 } });
  ann.must(vote(ann, false));
  await home.waitWithJobs(10);
  expect(scrabbleOn(ann).toMove).toBe(0);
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
  for (const client of [ann, ben, cy]) {
    client.connect();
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
  for (const client of [ann, ben]) client.connect();
  for (const client of [ann, ben]) client.must(move(client, 'stop'));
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

const FAMILY = { ...PRESETS.family, starter: 0 };
const PAIRS = wordListOf('english', 'Pairs', EVERY_PAIR);

const openingWord = (client: DirectClient) =>
  scrabbleOn(client)
    .rack!.filter((face) => face !== '?')
    .slice(0, 2)
    .join('');
const proposal = ({ table }: DirectClient, word: string, forGood = false) =>
  ({ type: 'propose-word', table: table.id, seat: table.viewer!, word, forGood }) as const;
function layRow(client: DirectClient): string {
  const { hand } = bananagramsOn(client).layout!;
  client.must(act(client, { type: 'move', tiles: hand.map(({ id }, col) => ({ tile: id, to: { row: 0, col } })) }));
  return hand.map(({ face }) => face).join('');
}

test('a word that the list lacks is played once the table agrees, and outlives a restart', () => {
  const { home, olga, ann, ben } = twoPlayerGame(FAMILY);
  const word = openingWord(ann);
  ann.must(proposal(ann, word.toLowerCase()));
  expect(ben.table.vote).toMatchObject({ word: { word, forGood: false }, waitingFor: [1] });
  ben.must(vote(ben, false));
  expect(ann.refusalOf(openingPlay(ann))).toBe('not-words');

  ann.must(proposal(ann, word));
  ben.must(vote(ben, true));
  home.restart();
  for (const client of [olga, ann]) client.connect();
  ann.must(openingPlay(ann));
  expect(ann.table.votedWords).toEqual([word]);
  expect(olga.view.lobby!.owner!.houseWords).toEqual({});
});

test('a word voted in for good holds in later games, unless a table turns house words off', () => {
  const { home, olga, ann, ben } = twoPlayerGame(FAMILY);
  ann.must(proposal(ann, 'yeet', true));
  ben.must(vote(ben, true));
  expect(olga.view.lobby!.owner!.houseWords).toEqual({ english: { added: ['YEET'], banned: [] } });

  const isGoodAt = (table: number) => home.house.library.wordList(home.house.table(table)!).has([...'YEET']);
  expect(isGoodAt(startGame(home, [ann, ben]))).toBe(true);
  const strict = home.openTable([ann, ben]);
  ann.must({ type: 'set-words', table: strict, houseWords: false });
  ann.must({ type: 'start', table: strict });
  expect(isGoodAt(strict)).toBe(false);
});

test('a vote does not tell whether the word was good', () => {
  const [withIt, without] = [PAIRS, wordListOf('english', 'Pairs', ['ZZZ'])].map((words) => {
    const { ann, ben } = twoPlayerGame(classic(), { words, seed: 1 });
    ann.must(proposal(ann, 'ab'));
    ben.must(vote(ben, true));
    return JSON.stringify(ann.table).replaceAll(words.hash, '');
  });
  expect(withIt).toBe(without);
});

test('a ban holds from the next game, at the judge too, and no vote lifts it', () => {
  const { home, olga, ann, ben } = twoPlayerGame(FAMILY, { words: PAIRS });
  for (const word of [openingWord(ann), 'ab'])
    olga.must({ type: 'rule-on-word', language: 'english', word, ruling: 'banned' });
  ann.must(openingPlay(ann));
  expect(ben.refusalOf(proposal(ben, 'ab', true))).toBe('word-banned');

  olga.sendRaw({ type: 'judge', number: 1, line: 'ab', naming: true });
  expect(olga.protocol.received.at(-1)).toMatchObject({ answer: { value: { named: ['AB'] } } });
  startGame(home, [ann, ben]);
  expect(ann.refusalOf(proposal(ann, 'ab'))).toBe('word-banned');
});

test('only a player proposes, only the owner rules, and only up to the limit', () => {
  const { olga, ann, table } = twoPlayerGame();
  const rule = (word: string) => ({ type: 'rule-on-word', language: 'english', word, ruling: 'added' }) as const;
  expect(olga.refusalOf({ type: 'propose-word', table, seat: 0, word: 'ab', forGood: true })).toBe('not-your-seat');
  expect(ann.refusalOf(proposal(ann, 'a-b'))).toBe('cannot-be-a-word');
  expect(ann.refusalOf(rule('ab'))).toBe('owner-only');

  for (const [index, word] of EVERY_PAIR.slice(0, LIMITS.houseWords).entries()) {
    if (index % 100 === 99) olga.must(rule(word));
    else olga.protocol.post(rule(word));
  }
  expect(olga.refusalOf(rule('more'))).toBe('too-many-words');
  expect(ann.refusalOf(proposal(ann, 'more', true))).toBe('too-many-words');
});

test('a computer plays the house’s added words, never its banned ones, and challenges by them', async () => {
  const home = newHouse({
    words: wordListOf(
      'english',
      'Pairs',
      EVERY_PAIR.filter((pair) => pair < 'N'),
    ),
    workers: newWorkers(),
    seed: 2,
  });
  const olga = home.owner();
  // Of the list's words only those from A to M exist. The house swaps them for those from N to R.
  const rule = (pair: string) =>
    ({ type: 'rule-on-word', language: 'english', word: pair, ruling: pair < 'N' ? 'banned' : 'added' }) as const;
  for (const [index, pair] of EVERY_PAIR.filter((word) => word < 'S').entries()) {
    if (index % 100 === 0 || pair === 'RZ') olga.must(rule(pair));
    else olga.protocol.post(rule(pair));
  }
  const table = home.openTable([olga], classic());
  olga.must({ type: 'seat-computer', table, level: 'expert' });
  olga.must({ type: 'start', table });

  const phony = [
    { row: 7, col: 7 },
    { row: 7, col: 8 },
  ].map((square, index) => ({
    ...square,
    face: scrabbleOn(olga)
      .rack!.filter((face) => face !== '?')
      .sort()[index],
    blank: false,
  }));
  expect(phony[0]!.face! < 'N').toBe(true);
  olga.must(move(olga, 'play', { tiles: phony }));
  await home.waitWithJobs(60, () => olga.table.toAct[0] === 0 && olga.table.scores![1]! > 0);
  expect(olga.table.scores![0]).toBe(0);
  const laid = scrabbleOn(olga)
    .board.toSorted((a, b) => a.row - b.row || a.col - b.col)
    .map(({ face }) => face);
  expect(laid.join('')).toMatch(/^[N-R][A-Z]$/);
});

test('in Solitaire the word goes in at once, the round that it held up ends, and its time is kept apart', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  ann.must({
    type: 'start',
    table: home.openTable([ann], bananagramsOptions({ way: 'solitaire', bunchSize: 21 }), 'bananagrams'),
  });
  home.wait(5);
  const word = layRow(ann);
  expect(ann.table.status).toBe('playing');
  ann.must(proposal(ann, word));
  expect(ann.table.status).toBe('ended');
  const timed = home.store.history.contests().filter((contest) => contest.endsWith('/time'));
  expect(timed).toEqual([expect.stringContaining('-assisted')]);
});

test('a Bananas in doubt wins when its word is voted in', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  ann.must({
    type: 'start',
    table: home.openTable([ann, ben], bananagramsOptions({ way: 'no-peeling' }), 'bananagrams'),
  });
  home.wait(5);
  const word = layRow(ann);
  expect(ann.view.house.mayLookUp).toBe(false);
  ann.must(act(ann, { type: 'bananas' }));
  home.wait(2);
  expect([bananagramsOn(ann).phase, ann.view.house.mayLookUp]).toEqual(['review', true]);

  ann.must(proposal(ann, word, true));
  ben.must(vote(ben, true));
  expect(ann.table.standings).toMatchObject([
    { seat: 0, rank: 1 },
    { seat: 1, rank: 2 },
  ]);
});

/** Ann has called Bananas on a row of nonsense. */
function callInDoubt(rivals: readonly string[], computers = 0) {
  // The computers think for ever, so that only their votes count.
  const home = newHouse({ workers: { run: () => new Promise(() => undefined) } });
  const [ann, others] = [home.guest('Ann'), rivals.map((name) => home.guest(name))];
  const table = home.openTable([ann, ...others], bananagramsOptions({ way: 'no-peeling' }), 'bananagrams');
  for (let seated = 0; seated < computers; seated++) ann.must({ type: 'seat-computer', table, level: 'gentle' });
  ann.must({ type: 'start', table });
  home.wait(4);
  const word = layRow(ann);
  ann.must(act(ann, { type: 'bananas' }));
  home.wait(2);
  return { home, ann, others, word };
}

const acceptance = ({ table }: DirectClient): Command => ({
  type: 'propose',
  table: table.id,
  seat: table.viewer!,
  command: { type: 'accept-words', seat: 0 },
});

describe.each([
  ['accepting it', acceptance],
  ['voting it in', (client: DirectClient, word: string) => proposal(client, word, true)],
])('a doubted Bananagrams word, by %s', (_, ask) => {
  test.each([0, 1])('stands on the say of the only rival, beside %i computers', (computers) => {
    const { ann, others, word } = callInDoubt(['Ben'], computers);
    others[0]!.must(ask(others[0]!, word));
    expect(ann.table.standings![0]).toMatchObject({ seat: 0, rank: 1 });
  });

  test('waits for every rival, and not for the caller, who may agree all the same', () => {
    const { ann, others, word } = callInDoubt(['Ben', 'Cy']);
    const [ben, cy] = others;
    ben!.must(ask(ben!, word));
    ann.must(vote(ann, true));
    expect(ann.table.vote).toMatchObject({ waitingFor: [2], agreed: [0] });
    cy!.must(vote(cy!, true));
    expect(ann.table.status).toBe('ended');
  });
});

test('a doubted word gets no consent from computers, even once the person who was asked has left', () => {
  const { home, ann, others } = callInDoubt(['Ben'], 1);
  ann.must(acceptance(ann));
  others[0]!.must(act(others[0]!, { type: 'leave' }));
  expect([ann.table.vote, ann.refusalOf(acceptance(ann))]).toEqual([null, 'computers-say-no']);
  home.wait(30);
  expect(bananagramsOn(ann).players[0]!.out).toBe('rotten');
});

test.each([
  { rivals: [], isRecord: false },
  { rivals: ['Ben'], isRecord: true },
])(
  'a doubted word that is added to the list wins, and is a record only if a person agreed: $rivals',
  ({ rivals, isRecord }) => {
    const { home, ann, others, word } = callInDoubt(rivals, 1);
    ann.must(proposal(ann, word, true));
    for (const other of others) other.must(vote(other, true));
    expect(ann.table.standings![0]).toMatchObject({ seat: 0, rank: 1 });
    expect(home.database.prepare('SELECT word FROM marks WHERE word = ?').all(word).length > 0).toBe(isRecord);
  },
);
