import { describe, expect, test } from 'vitest';
import { callProblem, moveProblem, placedCount, TABLE_REACH, withPendingMoves, wordsOf } from './layout.ts';
import type { Layout, Move } from './model.ts';

/** Rows are parted by slashes. Tiles are numbered in reading order, and the hand comes last. */
function layoutOf(picture: string, hand = ''): Layout {
  const grid = picture
    .split('/')
    .flatMap((line, row) => Array.from(line, (face, col) => ({ face, row, col })))
    .filter(({ face }) => face !== '.')
    .map((tile, id) => ({ id, ...tile }));
  return { grid, hand: Array.from(hand, (face, index) => ({ id: grid.length + index, face })) };
}

const to = (tile: number, row: number, col: number) => ({ tile, to: { row, col } });
const texts = (layout: Layout) => wordsOf(layout).map(({ text }) => text);

describe('a move on CAT, with S in hand', () => {
  const cat = layoutOf('CAT', 'S');

  test.each<{ why: string; move: Move; words: string[] }>([
    { why: 'lays a tile', move: [to(3, 0, 3)], words: ['CATS'] },
    { why: 'swaps two', move: [to(0, 0, 1), to(1, 0, 0)], words: ['ACT'] },
    { why: 'swaps with the hand', move: [to(3, 0, 0), { tile: 0, to: null }], words: ['SAT'] },
    { why: 'slides a block over itself', move: [to(0, 0, 1), to(1, 0, 2), to(2, 0, 3), to(3, 0, 0)], words: ['SCAT'] },
    { why: 'passes over a tile that has gone', move: [to(9, 0, 0), to(3, 0, -1)], words: ['SCAT'] },
  ])('$why, and does no more if it is made twice', ({ move, words }) => {
    const once = withPendingMoves(cat, [move]);
    expect(texts(once)).toEqual(words);
    expect(withPendingMoves(cat, [move, move])).toEqual(once);
  });

  test.each([
    { move: [to(3, 0, 1)], code: 'square-taken' },
    { move: [to(3, 5, 5), to(0, 5, 5)], code: 'square-taken' },
    { move: [to(3, 5, 5), to(3, 6, 6)], code: 'tile-named-twice' },
    { move: [to(3, 0, -TABLE_REACH - 1)], code: 'off-the-table' },
  ])('is refused as $code, and later moves still show', ({ move, code }) => {
    expect(moveProblem(cat, move)).toEqual({ code });
    expect(texts(withPendingMoves(cat, [move, [to(3, 0, 3)]]))).toEqual(['CATS']);
  });
});

test.each([
  { grid: 'CAT/..O', hand: '', shortest: 2, placed: 4, problem: undefined },
  { grid: 'CAT/..O', hand: 'SE', shortest: 2, placed: 4, problem: { code: 'tiles-in-hand', count: 2 } },
  { grid: 'CAT/...ON', hand: '', shortest: 2, placed: 3, problem: { code: 'not-joined', strays: [3, 4] } },
  { grid: 'A.I', hand: '', shortest: 2, placed: 0, problem: { code: 'not-joined', strays: [1] } },
  {
    grid: 'CAT/..O',
    hand: '',
    shortest: 3,
    placed: 4,
    problem: { code: 'words-too-short', shortestWord: 3, words: [{ text: 'TO', tiles: [2, 3] }] },
  },
])('$grid with "$hand" in hand and words of $shortest: $problem.code', ({ grid, hand, shortest, placed, problem }) => {
  expect(callProblem(layoutOf(grid, hand), shortest)).toEqual(problem);
  expect(placedCount(layoutOf(grid, hand))).toBe(placed);
});
