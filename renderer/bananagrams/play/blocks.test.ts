import { expect, test } from 'vitest';
import { afterMove, moveProblem, splitGrid, wordsOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout } from '../../../shared/bananagrams/model.ts';
import { shifted, transposed, wideningSelections, withDisplaced } from './blocks.ts';

/** Tiles are numbered in reading order. */
function layoutOf(...rows: string[]): Layout {
  const tiles = rows.flatMap((line, row) => [...line].map((face, col) => ({ face, row, col })));
  return { hand: [], grid: tiles.filter(({ face }) => face !== '.').map((tile, id) => ({ id, ...tile })) };
}

const words = (layout: Layout) =>
  wordsOf(layout)
    .map(({ text }) => text)
    .sort();

test('one tile dropped on another swaps with it', () => {
  const layout = layoutOf('CAT');
  expect(words(afterMove(layout, withDisplaced(layout, [{ tile: 0, to: { row: 0, col: 1 } }])))).toEqual(['ACT']);
});

test('a block sends the tiles under it to the hand', () => {
  const layout = layoutOf('AT', '..', 'GO');
  const move = withDisplaced(layout, shifted(layout.grid.slice(0, 2), { row: 2, col: 1 }));
  const after = afterMove(layout, move);
  expect([words(after), after.hand]).toEqual([['GAT'], [{ id: 3, face: 'O' }]]);
});

test('a flipped block still reads, and steps aside for tiles in its way', () => {
  const layout = layoutOf('CAT', '..O', 'Z..');
  const move = transposed(layout, layout.grid.slice(0, 4));
  expect(moveProblem(layout, move)).toBeUndefined();
  const block = afterMove(layout, move).grid.slice(0, 4);
  expect(words({ hand: [], grid: block })).toEqual(['CAT', 'TO']);
  expect(new Set(block.slice(0, 3).map(({ col }) => col)).size).toBe(1);
});

test('taps widen from a tile to its longer word, its shorter word, and its island', () => {
  const layout = layoutOf('CAT.Z', '..O..');
  expect(wideningSelections(layout, layout.grid[2]!)).toEqual([[2], [0, 1, 2], [2, 4], [0, 1, 2, 4]]);
  expect(wideningSelections(layout, layout.grid[3]!)).toEqual([[3]]);
  expect(splitGrid(layout).strays).toEqual([layout.grid[3]]);
});
