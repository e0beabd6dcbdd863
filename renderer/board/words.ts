import { DIRECTIONS, gridOf, runsOf, runThrough, tileAt, type Direction, type Square } from '../../shared/grid/grid.ts';
import { plural, t } from '../locale/messages.ts';
import { listed } from '../ui/format.ts';

type PlacedFace = Square & { readonly face: string };

interface Run extends Square {
  readonly word: string;
  readonly direction: Direction;
}

function runOf(tiles: readonly PlacedFace[]): Run[] {
  const [first, second] = tiles;
  if (!first || !second) return [];
  const word = tiles.map(({ face }) => face).join('');
  return [{ row: first.row, col: first.col, word, direction: first.row === second.row ? 'across' : 'down' }];
}

function allRuns(tiles: readonly PlacedFace[]): Run[] {
  return runsOf(gridOf(tiles)).flatMap(runOf);
}

function runsThrough(tiles: readonly PlacedFace[], square: Square): Run[] {
  const grid = gridOf(tiles);
  return DIRECTIONS.flatMap((direction) => runOf(runThrough(grid, square, direction)));
}

export function allWords(tiles: readonly PlacedFace[]): string[] {
  return allRuns(tiles).map(({ word }) => word);
}

/** The words, none to two, that a tile is part of. */
export function wordsThrough(tiles: readonly PlacedFace[], square: Square): string[] {
  return runsThrough(tiles, square).map(({ word }) => word);
}

/** What lies round a square, for a screen reader: "in JOG across", or "right of G and below A". */
export function describeNeighbours(tiles: readonly PlacedFace[], { row, col }: Square): string {
  const grid = gridOf(tiles);
  if (tileAt(grid, { row, col })) {
    const runs = runsThrough(tiles, { row, col });
    return listed(
      runs.map((run) => (run.direction === 'across' ? t('in {word} across', run) : t('in {word} down', run))),
    );
  }
  const at = (down: number, across: number) => tileAt(grid, { row: row + down, col: col + across });
  const [left, right, above, below] = [at(0, -1), at(0, 1), at(-1, 0), at(1, 0)];
  const sides = [
    left && t('right of {face}', left),
    right && t('left of {face}', right),
    above && t('below {face}', above),
    below && t('above {face}', below),
  ];
  return listed(sides.filter((side) => side !== undefined));
}

/** "2 words: JOG across from G8; SAT down from J8." */
export function describeWords(tiles: readonly PlacedFace[], nameOf: (square: Square) => string): string {
  const runs = allRuns(tiles).map((run) => {
    const values = { word: run.word, square: nameOf(run) };
    return run.direction === 'across'
      ? t('{word} across from {square}', values)
      : t('{word} down from {square}', values);
  });
  if (runs.length === 0) return t('No words yet.');
  return plural(runs.length, '{count} word: {words}.', '{count} words: {words}.', { words: runs.join('; ') });
}
