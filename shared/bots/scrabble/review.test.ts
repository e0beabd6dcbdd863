import { expect, test } from 'vitest';
import { builtInList } from '../../../electron/host/words/lists.ts';
import { seededRandom } from '../../base/random.ts';
import type { Event } from '../../scrabble/events.ts';
import { sorted, type Table } from '../../scrabble/testing/table.ts';
import type { PlayerDeps } from './choices.ts';
import { playGame, twoPlayerSetup, type Player } from './match.ts';
import { chooseCommand } from './player.ts';
import { reviewGame, turnsToReview } from './review.ts';
import { depsOf, listOf, tableWith } from './testing/fixtures.ts';

const list = listOf('RETAINS RAT RATS DOG');

function reviewOf(table: Table, deps: Partial<PlayerDeps> = {}) {
  const { setup, racks } = table.origin;
  const dealt: Event = { type: 'dealt', draws: [], racks };
  return reviewGame(setup, turnsToReview(setup, [dealt, ...table.events]), depsOf(list, deps));
}

function newTable(): Table {
  return tableWith(list, { racks: ['RETAINS', 'DOGXYZQ'] });
}

test('shows the best plays, and what missing them cost', () => {
  const table = newTable();
  table.play('8G RAT');
  const [turn] = reviewOf(table);
  expect(turn).toMatchObject({ index: 0, seat: 0, board: [], scores: [6, 0], done: { word: 'RAT', score: 6 } });
  expect(sorted(turn!.done.leave)).toBe('EINS');
  expect(turn!.best).toMatchObject(Array(5).fill({ word: 'RETAINS', score: 66, leave: [] }));
  expect(turn!.cost).toBeCloseTo(turn!.best[0]!.value - turn!.done.value);
  expect(turn!.cost).toBeGreaterThan(30);
});

test.each([
  ['8G', 'across'],
  ['H7', 'down'],
])('an opening at %s is set beside others that run %s, and not their mirror images', (square, direction) => {
  const table = tableWith(list, { racks: ['RATDGNS', 'DOGXYZQ'] });
  table.play(`${square} RAT`);
  const [turn] = reviewOf(table, depsOf(listOf('RAT')));
  for (const choices of [turn!.best, turn!.coaching.best]) {
    const directions = choices.flatMap((choice) => (choice.kind === 'play' ? choice.at.direction : []));
    expect(directions).toEqual([direction, direction, direction]);
  }
});

test('the best play costs nothing, and a rude one is never suggested', () => {
  const table = newTable();
  table.play('8H RETAINS');
  expect(reviewOf(table)[0]!.cost).toBe(0);
  const [turn] = reviewOf(table, { isRude: (faces) => faces.join('') === 'RETAINS' });
  expect(turn!.cost).toBe(0);
  expect(JSON.stringify(turn!.best)).not.toContain('RETAINS');
});

test('a missed play that is rude costs its full worth, and is masked', () => {
  const table = newTable();
  table.play('8G RAT');
  const [plain] = reviewOf(table);
  const [turn] = reviewOf(table, { isRude: (faces) => faces.join('') === 'RETAINS' });
  expect(turn!.cost).toBe(plain!.cost);
  const tiles = Array(7).fill({ face: '*' });
  expect(turn!.best).toMatchObject(Array(5).fill({ word: '*******', tiles, score: 66, masked: true }));
});

test('a play is masked when only a word across it is rude', () => {
  const table = tableWith(listOf('RAT RATS DOGS'), { racks: ['RATXYZQ', 'DOGSVVW'] });
  table.play('8G RAT');
  table.pass();
  const isRude = (faces: readonly string[]) => faces.join('') === 'RATS';
  const bestOf = (review: ReturnType<typeof reviewOf>) => review[1]!.best.find(({ kind }) => kind === 'play');
  const words = depsOf(listOf('RAT RATS DOGS'));
  expect(bestOf(reviewOf(table, words))).toMatchObject({ word: 'DOGS' });
  expect(bestOf(reviewOf(table, { ...words, isRude }))).toMatchObject({ word: '****', masked: true });
});

test('a play challenged off counts as a lost turn, and one taken back is left out', () => {
  const table = newTable();
  table.play('8G RAT');
  table.agree('take-back');
  table.play('8H STAINER');
  table.say(1, 'challenge');
  table.exchange('QZ');
  table.pass();
  const review = reviewOf(table);
  expect(review).toMatchObject([
    { index: 0, withdrawn: true, scores: [0, 0], done: { word: 'STAINER', leave: review[0]!.rack } },
    { index: 1, withdrawn: false, board: [], done: { kind: 'exchange', leave: [...'DOGXY'] } },
    { index: 2, done: { kind: 'pass' } },
  ]);
  expect(review[0]!.cost).toBeGreaterThan(0);
});

test('covers a whole game as plain JSON, and finds more mistakes by the weaker player', () => {
  const english = builtInList('english');
  const deps = depsOf(english);
  const players = (['casual', 'expert'] as const).map(
    (level): Player =>
      (view, seat) =>
        chooseCommand(view, seat, level, deps),
  );
  const { state, events } = playGame(twoPlayerSetup(english), players, english, seededRandom(1));
  const review = reviewGame(state.setup, turnsToReview(state.setup, events), deps);
  const costOf = (seat: number) => review.reduce((total, turn) => total + (turn.seat === seat ? turn.cost : 0), 0);

  expect(review.map(({ index, seat }) => [index, seat])).toEqual(state.turns.map(({ seat }, index) => [index, seat]));
  expect(review.at(-1)!.scores).toEqual(state.result!.tallies.map(({ before }) => before));
  expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  expect(costOf(0)).toBeGreaterThan(5 * costOf(1));
});
