import { itemAt } from '../../base/lists.ts';
import { seededRandom } from '../../base/random.ts';
import { boundsOf, gridOf, islandsOf, runsOf, type Square } from '../../grid/grid.ts';
import type { Face } from '../../words/alphabet.ts';
import { LONGEST_WORD, SHORTEST_WORD, type WordList } from '../../words/word-list.ts';
import { layFromScratch, layWithFewMoves, type Solver } from './backtracking.ts';
import { allowWork, emptyScratchGrid, laidTiles, lay, letterAt } from './scratch-grid.ts';
import { findPlay, letterTraits, prioritiesOf } from './word-search.ts';

export interface Lettered {
  readonly face: Face;
}

export interface SolverOptions {
  /** The fewest tiles in any word of the grid. */
  readonly shortestWord?: number;
  /** Another seed gives another grid. The same call always gives the same one. */
  readonly seed?: number;
}

const WORD_WORK = 200_000;

/** Every tile in one crossword, whose top row and left column are 0. Nothing if no way is found. */
export function solveHand(
  list: WordList,
  faces: readonly Face[],
  options: SolverOptions = {},
): (Lettered & Square)[] | undefined {
  const hand = faces.map((face) => ({ face }));
  const tiles = repairGrid(list, [], hand, options);
  const { top = 0, left = 0 } = boundsOf(tiles ?? []) ?? {};
  return tiles?.map(({ face, row, col }) => ({ face, row: row - top, col: col - left }));
}

/**
 * One crossword of a grid's tiles and the added ones, in that order, with few of the grid's tiles moved. A tile that
 * stays is the very object that was given, so the moves are the tiles that `grid` does not include. A grid that is not
 * good to begin with is laid from scratch. Nothing if no way is found.
 */
export function repairGrid<Tile extends Lettered>(
  list: WordList,
  grid: readonly (Tile & Square)[],
  added: readonly Tile[],
  { shortestWord = SHORTEST_WORD, seed = 0 }: SolverOptions = {},
): (Tile & Square)[] | undefined {
  const tiles = [...grid, ...added];
  const letters = tiles.map(({ face }) => list.graph.alphabet.indexOf(face));
  const shortest = Math.max(shortestWord, SHORTEST_WORD);
  if (tiles.length < shortest || letters.includes(-1)) return undefined;

  const kept = isValidGrid(list, grid, shortest) ? grid : [];
  const frame = frameAround(kept, tiles.length);
  const scratch = emptyScratchGrid(list.graph, shortest, frame.width, letters);
  const keptTiles = kept.map((tile, index) => ({ cell: cellOf(frame, tile), letter: itemAt(letters, index) }));
  lay(scratch, keptTiles);

  const traits = letterTraits(list.language);
  const solver: Solver = { scratch, traits, random: seededRandom(seed), urgency: traits.map(() => 0) };
  if (!(kept.length > 0 ? layWithFewMoves(solver) : layFromScratch(solver))) return undefined;

  const stays = keptTiles.map(({ cell, letter }) => letterAt(scratch, cell) === letter);
  const taken = new Set(keptTiles.filter((_, index) => stays[index]).map(({ cell }) => cell));
  const free = traits.map((): number[] => []);
  for (const { cell, letter } of laidTiles(scratch)) if (!taken.has(cell)) itemAt(free, letter).push(cell);
  return tiles.map((tile, index) => {
    if (stays[index]) return itemAt(kept, index);
    return { ...tile, ...squareOf(frame, itemAt(free, itemAt(letters, index)).pop() ?? 0) };
  });
}

/** The hand's tiles for one more word, where they go. The grid must be joined, but only the new words need be good. */
export function addWord<Tile extends Lettered>(
  list: WordList,
  grid: readonly (Lettered & Square)[],
  hand: readonly Tile[],
  { shortestWord = SHORTEST_WORD, seed = 0 }: SolverOptions = {},
): (Tile & Square)[] | undefined {
  const letterOf = ({ face }: Lettered): number => list.graph.alphabet.indexOf(face);
  const frame = frameAround(grid, hand.length);
  const scratch = emptyScratchGrid(list.graph, shortestWord, frame.width, [...grid, ...hand].map(letterOf));
  const gridTiles = grid.map((tile) => ({ cell: cellOf(frame, tile), letter: letterOf(tile) }));
  lay(scratch, gridTiles);

  allowWork(scratch, WORD_WORK);
  const priorities = prioritiesOf(scratch, letterTraits(list.language), []);
  const left = [...hand];
  return findPlay(scratch, priorities, seededRandom(seed)(grid.length + 1))?.flatMap(({ cell, letter }) => {
    const index = left.findIndex((tile) => letterOf(tile) === letter);
    return left.splice(index, 1).map((tile) => ({ ...tile, ...squareOf(frame, cell) }));
  });
}

/** Whether tiles make one joined crossword of the list's words. */
export function isValidGrid(list: WordList, tiles: readonly (Lettered & Square)[], shortestWord: number): boolean {
  const grid = gridOf(tiles);
  const isWord = (run: readonly Lettered[]): boolean =>
    run.length >= shortestWord && list.has(run.map(({ face }) => face));
  return grid.size === tiles.length && islandsOf(grid).length === 1 && runsOf(grid).every(isWord);
}

/** The part of the endless table that a scratch grid covers. */
interface Frame {
  readonly top: number;
  readonly left: number;
  readonly width: number;
}

/** Centred on the squares, or on 0,0 if there are none, with room for the longest word on every side. */
function frameAround(squares: readonly Square[], tileCount: number): Frame {
  const { top = 0, left = 0, bottom = 0, right = 0 } = boundsOf(squares) ?? {};
  const reach = Math.ceil(Math.max(bottom - top, right - left) / 2) + Math.min(tileCount, LONGEST_WORD) + 1;
  return {
    top: Math.floor((top + bottom) / 2) - reach,
    left: Math.floor((left + right) / 2) - reach,
    width: 2 * reach + 1,
  };
}

function cellOf({ top, left, width }: Frame, { row, col }: Square): number {
  return (row - top) * width + (col - left);
}

function squareOf({ top, left, width }: Frame, cell: number): Square {
  return { row: top + Math.floor(cell / width), col: left + (cell % width) };
}
