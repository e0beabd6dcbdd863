// Where the solver tries tiles out: a square of cells in one array, row after row, with a wall round it. A cell is an
// index into the array, and a stride is 1 across or `width` down. It holds a letter (see word-graph.ts), EMPTY or
// WALL. The tiles not yet laid are the hand: a count for each letter, and a mask of the letters with a count.
import { endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../words/word-graph.ts';

export const EMPTY = -1;
const WALL = -2;

export interface ScratchGrid {
  readonly graph: WordGraph;
  readonly shortestWord: number;
  readonly width: number;
  readonly cells: Int8Array;
  /** The cells that hold a tile. */
  readonly laid: number[];
  readonly counts: Int32Array;
  handMask: number;
  handSize: number;
  /** Steps taken through the graph and over the cells: the solver's stand-in for a clock. */
  work: number;
  /** The work at which the search in progress gives up. */
  workLimit: number;
}

export interface LaidTile {
  readonly cell: number;
  readonly letter: number;
}

export function emptyScratchGrid(
  graph: WordGraph,
  shortestWord: number,
  width: number,
  hand: readonly number[],
): ScratchGrid {
  const cells = new Int8Array(width * width).fill(WALL);
  for (let row = 1; row < width - 1; row++) cells.fill(EMPTY, row * width + 1, (row + 1) * width - 1);
  const worktop: ScratchGrid = {
    graph,
    shortestWord,
    width,
    cells,
    laid: [],
    counts: new Int32Array(graph.alphabet.length),
    handMask: 0,
    handSize: 0,
    work: 0,
    workLimit: 0,
  };
  for (const letter of hand) addToHand(worktop, letter, 1);
  return worktop;
}

export function allowWork(worktop: ScratchGrid, steps: number): void {
  worktop.workLimit = worktop.work + steps;
}

export function hasWorkLeft({ work, workLimit }: ScratchGrid): boolean {
  return work < workLimit;
}

export function centreOf({ width }: ScratchGrid): number {
  return (width >> 1) * (width + 1);
}

export function letterAt({ cells }: ScratchGrid, cell: number): number {
  return cells[cell] ?? WALL;
}

export function hasTile(worktop: ScratchGrid, cell: number): boolean {
  return letterAt(worktop, cell) >= 0;
}

/** Whether a tile lies just before or just after a cell. */
export function isFlanked(worktop: ScratchGrid, cell: number, stride: number): boolean {
  return hasTile(worktop, cell - stride) || hasTile(worktop, cell + stride);
}

export function crossStride({ width }: ScratchGrid, stride: number): number {
  return stride === 1 ? width : 1;
}

export function addToHand(worktop: ScratchGrid, letter: number, change: 1 | -1): void {
  const count = (worktop.counts[letter] ?? 0) + change;
  worktop.counts[letter] = count;
  worktop.handSize += change;
  worktop.handMask = count > 0 ? worktop.handMask | (1 << letter) : worktop.handMask & ~(1 << letter);
}

export function lay(worktop: ScratchGrid, tiles: readonly LaidTile[]): void {
  for (const { cell, letter } of tiles) {
    worktop.cells[cell] = letter;
    worktop.laid.push(cell);
    addToHand(worktop, letter, -1);
  }
}

export function laidTiles(worktop: ScratchGrid): LaidTile[] {
  return worktop.laid.map((cell) => ({ cell, letter: letterAt(worktop, cell) }));
}

/** Takes tiles back into the hand. */
export function lift(worktop: ScratchGrid, cells: readonly number[]): void {
  for (const cell of cells) {
    addToHand(worktop, letterAt(worktop, cell), 1);
    worktop.cells[cell] = EMPTY;
    worktop.laid.splice(worktop.laid.lastIndexOf(cell), 1);
  }
}

/** Leaves just these tiles laid, and all the others in hand. */
export function resetTo(worktop: ScratchGrid, tiles: readonly LaidTile[]): void {
  worktop.work += tiles.length;
  lift(worktop, worktop.laid.toReversed());
  lay(worktop, tiles);
}

/** The first cell of the tiles that lie just before a cell, or that cell if there are none. */
export function runStart(worktop: ScratchGrid, cell: number, stride: number): number {
  let start = cell;
  while (hasTile(worktop, start - stride)) start -= stride;
  return start;
}

/** The node reached by the tiles from one cell up to, but not including, another. */
export function followTiles(worktop: ScratchGrid, from: number, start: number, end: number, stride: number): number {
  let node = from;
  for (let cell = start; cell < end; cell += stride) node = follow(worktop.graph.nodes, node, letterAt(worktop, cell));
  return node;
}

/** Those of some letters that would make a word of the line through a cell, whatever lies on that cell now. */
export function crossCheck(worktop: ScratchGrid, cell: number, stride: number, among: number): number {
  if (!isFlanked(worktop, cell, stride)) return among;
  const { nodes, root } = worktop.graph;
  const start = runStart(worktop, cell, stride);
  let end = cell + stride;
  while (hasTile(worktop, end)) end += stride;
  if (end - start < worktop.shortestWord * stride) return 0;

  const before = followTiles(worktop, root, start, cell, stride);
  let fitting = 0;
  for (let rest = lettersAfter(nodes, before) & among; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const last = followTiles(worktop, follow(nodes, before, letter), cell + stride, end, stride);
    if (endsWord(nodes, last)) fitting |= 1 << letter;
    worktop.work++;
  }
  return fitting;
}

/**
 * The groups of cells whose tiles can be lifted and leave a good grid. Each is taken from the ends of one word, short
 * of any tile that another word crosses, so that a shorter word or a single tile stays.
 */
export function looseEnds(worktop: ScratchGrid): number[][] {
  worktop.work += worktop.laid.length;
  const ends: number[][] = [];
  for (const stride of [1, worktop.width]) {
    for (const first of worktop.laid) {
      if (hasTile(worktop, first - stride) || !hasTile(worktop, first + stride)) continue;
      const run: number[] = [];
      for (let cell = first; hasTile(worktop, cell); cell += stride) run.push(cell);
      ends.push(...endsOf(worktop, run, stride));
    }
  }
  return ends;
}

function endsOf(worktop: ScratchGrid, run: readonly number[], stride: number): number[][] {
  const isCrossed = (cell: number): boolean => isFlanked(worktop, cell, crossStride(worktop, stride));
  const firstCrossed = run.findIndex(isCrossed);
  const lastCrossed = run.findLastIndex(isCrossed);
  const latestStart = firstCrossed < 0 ? run.length - 1 : firstCrossed;

  const ends: number[][] = [];
  for (let start = 0; start <= latestStart; start++) {
    for (let end = Math.max(start, lastCrossed) + 1; end <= run.length; end++) {
      const kept = end - start;
      if (kept < run.length && mayStay(worktop, run[start] ?? 0, kept, stride)) ends.push(run.toSpliced(start, kept));
      worktop.work++;
    }
  }
  return ends;
}

function mayStay(worktop: ScratchGrid, first: number, length: number, stride: number): boolean {
  if (length === 1) return true;
  const { nodes, root } = worktop.graph;
  const last = followTiles(worktop, root, first, first + length * stride, stride);
  return length >= worktop.shortestWord && endsWord(nodes, last);
}
