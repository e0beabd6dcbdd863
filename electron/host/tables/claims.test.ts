import { expect, test } from 'vitest';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { Command } from '../../../shared/protocol/commands.ts';

/** Ann's phone has lost its token, and asks for her seat as a stranger. */
function annsNewPhone() {
  const game = twoPlayerGame();
  const { home, table } = game;
  const phone = home.guest('Ann');
  phone.watch({ at: 'table', table });
  phone.must({ type: 'claim', table, seat: 0 });
  const answer = (agree: boolean): Command => ({ type: 'answer-claim', table, device: phone.id, agree });
  return { ...game, phone, answer };
}

test('a claim gives nothing until it is confirmed, and then the seat and its tiles move', () => {
  const { ann, ben, phone, answer, table } = annsNewPhone();
  const { rack } = scrabbleOn(ann);
  ann.drop();
  expect(phone.table).toMatchObject({ claimed: 0, viewer: null, game: { rack: null } });
  expect(ben.view.house.claims).toEqual([{ table, device: phone.id, seatName: 'Ann' }]);

  ben.must(answer(true));
  expect(phone.table).toMatchObject({ claimed: null, viewer: 0, game: { rack } });
  expect(ben.view.house.claims).toEqual([]);
  ann.connect();
  expect([scrabbleOn(ann).rack, ann.refusalOf(move(ann, 'pass'))]).toEqual([null, 'not-your-seat']);
});

test("a seat whose holder is connected is theirs alone to give, and not even the owner's", () => {
  const { olga, ann, ben, phone, answer } = annsNewPhone();
  for (const client of [olga, ben, phone]) expect(client.refusalOf(answer(true))).toBe('not-yours-to-answer');
  ann.must(answer(false));
  expect(phone.table).toMatchObject({ claimed: null, viewer: null });
  expect(ann.refusalOf(answer(true))).toBe('no-such-claim');
});

test('a claimant cannot confirm their own claim, nor can a passer-by, but it can be withdrawn', () => {
  const { home, olga, ann, phone, answer } = annsNewPhone();
  ann.drop();
  for (const client of [phone, home.guest('Cy')]) expect(client.refusalOf(answer(true))).toBe('not-yours-to-answer');
  expect(olga.view.house.claims).toHaveLength(1);
  phone.must(answer(false));
  expect(olga.view.house.claims).toEqual([]);
});

test('the owner takes a seat unasked only when there is nobody left to ask', () => {
  const { olga, ann, ben, table } = twoPlayerGame();
  const confirm: Command = { type: 'answer-claim', table, device: olga.id, agree: true };
  ann.drop();
  olga.must({ type: 'claim', table, seat: 0 });
  expect(olga.refusalOf(confirm)).toBe('not-yours-to-answer');
  ben.drop();
  olga.must(confirm);
  expect(olga.view.lobby?.tables[0]?.seats[0]?.device).toBe(olga.id);
});

test("one answer settles the person's other games, where the same device could have given it", () => {
  const { home, olga, ann, ben, phone, answer } = annsNewPhone();
  startGame(home, [ann, ben]);
  startGame(home, [ann, olga]);
  ann.drop();
  ben.must(answer(true));
  olga.watch({ at: 'home' });
  const holders = olga.view.lobby?.tables.map(({ seats }) => seats[0]?.device);
  expect(holders).toEqual([ann.id, phone.id, phone.id]);
});

test('there is no claim to a seat that is not there', () => {
  const { olga, table } = twoPlayerGame();
  expect(olga.refusalOf({ type: 'claim', table, seat: 2 })).toBe('no-such-seat');
});

test("an owner who is playing cannot help themselves to an absent rival's tiles", () => {
  const home = newHouse();
  const [olga, ann] = [home.owner(), home.guest('Ann')];
  const table = startGame(home, [olga, ann]);
  ann.drop();
  olga.must({ type: 'claim', table, seat: 1 });
  const device = olga.view.house.you.id;
  expect(olga.refusalOf({ type: 'answer-claim', table, device, agree: true })).toBe('not-yours-to-answer');
});

test('a racer cannot claim a second seat', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const table = home.openTable([ann, ben], undefined, 'bananagrams');
  ann.must({ type: 'start', table });
  expect(ann.refusalOf({ type: 'claim', table, seat: 1 })).toBe('one-device-each');
});
