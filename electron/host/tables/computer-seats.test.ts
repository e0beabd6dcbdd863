import { expect, test } from 'vitest';
import { bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { againstComputers, newHouse, newWorkers, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH } from '../../../e2e/harness/test-house.ts';

const levelsOn = (client: DirectClient) => client.table.seats.map(({ computer }) => computer);

function gathering() {
  const home = newHouse();
  const ann = home.guest('Ann');
  return { home, ann, table: home.openTable([ann]) };
}

test('a computer is seated at one of the game’s levels, by someone who sits there', () => {
  const { home, ann, table } = gathering();
  expect(home.guest('Ben').refusalOf({ type: 'seat-computer', table, level: 'easy' })).toBe('not-seated');
  expect(ann.refusalOf({ type: 'seat-computer', table, level: 'lightning' })).toBe('no-such-level');
  for (const level of ['easy', 'easy', 'keen']) ann.must({ type: 'seat-computer', table, level });
  expect(ann.refusalOf({ type: 'seat-computer', table, level: 'easy' })).toBe('table-full');
  expect(ann.refusalOf({ type: 'set-level', table, seat: 0, level: 'master' })).toBe('not-a-computer');
  ann.must({ type: 'set-level', table, seat: 1, level: 'master' });
  ann.must({ type: 'stand', table, seat: 3 });
  expect(ann.table.seats).toMatchObject([
    { name: 'Ann', computer: null },
    { name: 'Chip', computer: 'master', here: true, standIn: false },
    { name: 'Dot', computer: 'easy' },
  ]);
});

test('computers keep their standing in another game, need no device each, and cannot play Solitaire', () => {
  const { ann, table } = gathering();
  for (const level of ['beginner', 'master']) ann.must({ type: 'seat-computer', table, level });
  expect(ann.refusalOf({ type: 'set-game', table, kind: 'companion' })).toBe('no-computers');
  ann.must({ type: 'set-game', table, kind: 'bananagrams' });
  expect(levelsOn(ann)).toEqual([null, 'gentle', 'lightning']);

  ann.must({ type: 'set-options', table, options: bananagramsOptions({ way: 'solitaire' }) });
  expect(ann.table.levels).toEqual([]);
  expect(ann.refusalOf({ type: 'start', table })).toBe('no-computers');
  ann.must({ type: 'set-options', table, options: bananagramsOptions({}) });
  ann.must({ type: 'start', table });
  expect(bananagramsOn(ann).players).toHaveLength(3);
});

test('a computer agrees to a vote, and stays for the rematch', () => {
  const { ann, table } = againstComputers('scrabble', classic(), ['casual']);
  ann.must(move(ann, 'stop'));
  expect(ann.table.status).toBe('ended');
  ann.watch({ at: 'table', table: ann.must({ type: 'rematch', table }).table! });
  expect(levelsOn(ann)).toEqual([null, 'casual']);
});

test('nobody can act for a computer, see its tiles or claim its seat', () => {
  const { ann, table } = againstComputers('scrabble', classic(), ['casual']);
  expect(ann.refusalOf({ type: 'act', table, seat: 1, command: { type: 'resign' } })).toBe('not-your-seat');
  expect(ann.refusalOf({ type: 'claim', table, seat: 1 })).toBe('not-your-seat');
  ann.watch({ at: 'table', table, seat: 1 });
  expect(scrabbleOn(ann).rack).toBeNull();
});

test('a computer takes over a seat that is away, and its player gets it back when the table confirms', async () => {
  const { home, ann, ben, table } = twoPlayerGame(classic(), { words: ENGLISH, workers: newWorkers() });
  const handOver = { type: 'hand-to-computer', table, seat: 0, level: 'casual' } as const;
  expect(ben.refusalOf(handOver)).toBe('player-is-here');
  ann.drop();
  expect(home.guest('Cy').refusalOf(handOver)).toBe('not-seated');
  ben.must(handOver);
  await home.waitWithJobs(2);
  expect(ben.table).toMatchObject({ toAct: [1], seats: [{ name: 'Ann', computer: 'casual', standIn: true }, {}] });

  ann.connect();
  ann.must({ type: 'claim', table, seat: 0 });
  expect(scrabbleOn(ann).rack).toBeNull();
  ben.must({ type: 'answer-claim', table, device: ann.id, agree: true });
  expect(ann.table).toMatchObject({ viewer: 0, seats: [{ computer: null, standIn: false }, {}] });
});

test('a player alone with computers can watch a stand-in play, and take the seat straight back', async () => {
  const { home, ann, table } = againstComputers('scrabble', classic(), ['casual']);
  ann.must({ type: 'hand-to-computer', table, seat: 0, level: 'keen' });
  await home.waitWithJobs(10, () => scrabbleOn(ann).turns.length === 2);
  ann.must({ type: 'claim', table, seat: 0 });
  expect(scrabbleOn(ann).turns).toHaveLength(2);
  expect(scrabbleOn(ann).rack).toHaveLength(7);
});
