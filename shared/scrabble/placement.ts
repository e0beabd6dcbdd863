import { itemAt } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { crosswise, gridOf, runThrough, sameSquare, type Direction } from '../grid/grid.ts';
import { isOnBoard, starOf, type Layout, type PlacedTile } from './board.ts';
import type { Coordinate } from './coordinate.ts';

export interface JoiningFault {
  readonly code: 'misses-the-star' | 'one-letter' | 'not-joined';
}

export type PlacementRefusal =
  JoiningFault | { readonly code: 'no-tiles' | 'off-the-board' | 'square-taken' | 'not-in-line' | 'gap-in-word' };

/** Tiles that lie where the rules allow. Whether they spell anything is another question. */
export interface Placement {
  readonly tiles: readonly PlacedTile[];
  readonly direction: Direction;
  /** Every word made or changed, the one along the play first. */
  readonly words: readonly (readonly PlacedTile[])[];
}

export function place(
  layout: Layout,
  board: readonly PlacedTile[],
  tiles: readonly PlacedTile[],
): Result<Placement, PlacementRefusal> {
  const placement = placeAnywhere(layout, board, tiles);
  const fault = placement.ok ? joiningFault(layout, board, placement.value) : undefined;
  return fault ? refuse(fault) : placement;
}

/** One unbroken word, whether or not it joins the rest. */
export function placeAnywhere(
  layout: Layout,
  board: readonly PlacedTile[],
  tiles: readonly PlacedTile[],
): Result<Placement, PlacementRefusal> {
  const [first] = tiles;
  if (!first) return refuse({ code: 'no-tiles' });
  if (!tiles.every((tile) => isOnBoard(layout, tile))) return refuse({ code: 'off-the-board' });

  const before = gridOf(board);
  const after = gridOf([...board, ...tiles]);
  if (after.size < before.size + tiles.length) return refuse({ code: 'square-taken' });

  const inRow = tiles.every(({ row }) => row === first.row);
  const inColumn = tiles.every(({ col }) => col === first.col);
  if (!inRow && !inColumn) return refuse({ code: 'not-in-line' });

  // A lone tile lies both ways; its play is the longer of its words.
  const length = (way: Direction): number => runThrough(after, first, way).length;
  const direction = inRow && (!inColumn || length('across') >= length('down')) ? 'across' : 'down';
  const main = runThrough(after, first, direction);
  if (!tiles.every((tile) => main.includes(tile))) return refuse({ code: 'gap-in-word' });

  const laid = main.filter((tile) => tiles.includes(tile));
  const crossWords = laid.map((tile) => runThrough(after, tile, crosswise(direction))).filter((run) => run.length > 1);
  return succeed({ tiles: laid, direction, words: [main, ...crossWords] });
}

/** Where the word along the play begins, tiles already on the board included. */
export function startOf({ words, direction }: Placement): Coordinate {
  const { row, col } = itemAt(itemAt(words, 0), 0);
  return { row, col, direction };
}

export function joiningFault(
  layout: Layout,
  board: readonly PlacedTile[],
  { tiles, words }: Placement,
): JoiningFault | undefined {
  if (board.length > 0) return words.flat().length > tiles.length ? undefined : { code: 'not-joined' };
  if (!tiles.some((tile) => sameSquare(tile, starOf(layout)))) return { code: 'misses-the-star' };
  return tiles.length < 2 ? { code: 'one-letter' } : undefined;
}
