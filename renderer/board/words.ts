import { DIRECTIONS, gridOf, runsOf, runThrough, tileAt, type Direction, type Square } from '../../shared/grid/grid.ts';
import { counted, listed } from '../ui/format.ts';

type PlacedFace = Square & { readonly face: string };

interface Run extends Square {
  readonly text: string;
  readonly direction: Direction;
}

function runOf(tiles: readonly PlacedFace[]): Run[] {
  const [first, second] = tiles;
  if (!first || !second) return [];
  const text = tiles.map(({ face }) => face).join('');
  return [{ row: first.row, col: first.col, text, direction: first.row === second.row ? 'across' : 'down' }];
}

function allRuns(tiles: readonly PlacedFace[]): Run[] {
  return runsOf(gridOf(tiles)).flatMap(runOf);
}

function runsThrough(tiles: readonly PlacedFace[], square: Square): Run[] {
  const grid = gridOf(tiles);
  return DIRECTIONS.flatMap((direction) => runOf(runThrough(grid, square, direction)));
}

export function allWords(tiles: readonly PlacedFace[]): string[] {
  return allRuns(tiles).map(({ text }) => text);
}

/** The words, none to two, that a tile is part of. */
export function wordsThrough(tiles: readonly PlacedFace[], square: Square): string[] {
  return runsThrough(tiles, square).map(({ text }) => text);
}

const SIDES = [
  ['right of', 0, -1],
  ['left of', 0, 1],
  ['below', -1, 0],
  ['above', 1, 0],
] as const;

/** What lies round a square, for a screen reader: "in JOG across", or "right of G and below A". */
export function describeNeighbours(tiles: readonly PlacedFace[], { row, col }: Square): string {
  const grid = gridOf(tiles);
  if (tileAt(grid, { row, col }))
    return listed(runsThrough(tiles, { row, col }).map(({ text, direction }) => `in ${text} ${direction}`));
  return listed(
    SIDES.flatMap(([side, down, across]) => {
      const neighbour = tileAt(grid, { row: row + down, col: col + across });
      return neighbour ? `${side} ${neighbour.face}` : [];
    }),
  );
}

/** "2 words: JOG across from G8; SAT down from J8." */
export function describeWords(tiles: readonly PlacedFace[], nameOf: (square: Square) => string): string {
  const runs = allRuns(tiles).map((run) => `${run.text} ${run.direction} from ${nameOf(run)}`);
  return runs.length === 0 ? 'No words yet.' : `${counted(runs.length, 'word')}: ${runs.join('; ')}.`;
}
