// The board: its premium squares, how players name a square, and where a play may lie.
import { itemAt } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { crosswise, gridOf, runThrough, sameSquare, type Direction, type Square } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';
import type { PlayChoice } from './advice.ts';
import type { Coordinate, Layout, PlacedTile } from './model.ts';

export interface Premium {
  readonly of: 'letter' | 'word';
  readonly times: number;
}

const QUARTER = ['T..d...T', '.D...t..', '..D...d.', 'd..D...d', '....D...', '.t...t..', '..d...d.', 'T..d...D'];

function mirrored<Item>(half: readonly Item[]): Item[] {
  return [...half, ...half.toReversed().slice(1)];
}

export const STANDARD_LAYOUT: Layout = mirrored(QUARTER.map((row) => mirrored(row.split('')).join('')));

const PREMIUMS: Readonly<Record<string, Premium>> = {
  d: { of: 'letter', times: 2 },
  t: { of: 'letter', times: 3 },
  D: { of: 'word', times: 2 },
  T: { of: 'word', times: 3 },
};

export function premiumAt(layout: Layout, { row, col }: Square): Premium | undefined {
  return PREMIUMS[layout[row]?.[col] ?? ''];
}

export function isOnBoard(layout: Layout, { row, col }: Square): boolean {
  return layout[row]?.[col] !== undefined;
}

export function starOf(layout: Layout): Square {
  const middle = Math.floor(layout.length / 2);
  return { row: middle, col: middle };
}

/** The tile as it looks on a rack, where a blank is bare. */
export function rackFace({ face, blank }: PlacedTile): Face {
  return blank ? BLANK : face;
}

/** The tile as players write it down, with a blank in lower case. */
export function writtenFace({ face, blank }: Pick<PlacedTile, 'face' | 'blank'>): string {
  return blank ? face.toLowerCase() : face;
}

const A = 'A'.charCodeAt(0);

export function columnName(col: number): string {
  return String.fromCharCode(A + col);
}

export function makeCoordinate({ row, col, direction }: Coordinate): string {
  return direction === 'across' ? `${row + 1}${columnName(col)}` : `${columnName(col)}${row + 1}`;
}

/** Reads either case. The square may lie off the board. */
export function parseCoordinate(text: string): Coordinate | undefined {
  if (!/^(\d{1,2}[a-z]|[a-z]\d{1,2})$/i.test(text)) return undefined;
  return {
    row: Number(text.replace(/\D/, '')) - 1,
    col: text.replace(/\d+/, '').toUpperCase().charCodeAt(0) - A,
    direction: /^\d/.test(text) ? 'across' : 'down',
  };
}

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

export function playChoiceOf(placement: Placement, score: number): PlayChoice {
  const main = itemAt(placement.words, 0);
  const word = main.map(writtenFace).join('');
  return { kind: 'play', at: startOf(placement), word, length: main.length, tiles: placement.tiles, score };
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
