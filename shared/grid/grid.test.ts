import { expect, test } from 'vitest';
import { boundsOf, gridOf, islandsOf, runsOf, runThrough } from './grid.ts';

/** The picture's corner lies at row -1, column -1, since a grid has no edges. */
function drawn(...rows: string[]) {
  const tiles = rows.flatMap((line, row) => [...line].map((face, col) => ({ row: row - 1, col: col - 1, face })));
  return gridOf(tiles.filter(({ face }) => face !== '.').reverse());
}

const spelt = (tiles: readonly { face: string }[]) => tiles.map(({ face }) => face).join('');
const grid = drawn('CAT.X', '..O..', 'GOO..', '...HI');

test('a run is read from its start, whichever of its squares is asked for', () => {
  expect(spelt(runThrough(grid, { row: -1, col: 1 }, 'across'))).toBe('CAT');
  expect(spelt(runThrough(grid, { row: 0, col: 1 }, 'down'))).toBe('TOO');
  expect(runThrough(grid, { row: -1, col: 2 }, 'across')).toEqual([]);
});

test('the words of a grid are its runs of two or more, in reading order', () => {
  expect(runsOf(grid).map(spelt)).toEqual(['CAT', 'TOO', 'GOO', 'HI']);
});

test('tiles that touch only at a corner are separate islands, and the largest comes first', () => {
  expect(islandsOf(grid).map((island) => island.length)).toEqual([7, 2, 1]);
  expect(islandsOf(drawn())).toEqual([]);
});

test('the bounds include all four edges', () => {
  expect(boundsOf([...grid.values()])).toEqual({ top: -1, left: -1, bottom: 2, right: 3 });
  expect(boundsOf([])).toBeUndefined();
});
