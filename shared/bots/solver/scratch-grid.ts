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
  const scratch: ScratchGrid = {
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
  for (const letter of hand) addToHand(scratch, letter, 1);
  return scratch;
}

export function allowWork(scratch: ScratchGrid, steps: number): void {
  scratch.workLimit = scratch.work + steps;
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

export function hasTile(scratch: ScratchGrid, cell: number): boolean {
  return letterAt(scratch, cell) >= 0;
}

/** Whether a tile lies just before or just after a cell. */
export function isFlanked(scratch: ScratchGrid, cell: number, stride: number): boolean {
  return hasTile(scratch, cell - stride) || hasTile(scratch, cell + stride);
}

export function crossStride({ width }: ScratchGrid, stride: number): number {
  return stride === 1 ? width : 1;
}

export function addToHand(scratch: ScratchGrid, letter: number, change: 1 | -1): void {
  const count = (scratch.counts[letter] ?? 0) + change;
  scratch.counts[letter] = count;
  scratch.handSize += change;
  scratch.handMask = count > 0 ? scratch.handMask | (1 << letter) : scratch.handMask & ~(1 << letter);
}

export function lay(scratch: ScratchGrid, tiles: readonly LaidTile[]): void {
  for (const { cell, letter } of tiles) {
    scratch.cells[cell] = letter;
    scratch.laid.push(cell);
    addToHand(scratch, letter, -1);
  }
}

export function laidTiles(scratch: ScratchGrid): LaidTile[] {
  return scratch.laid.map((cell) => ({ cell, letter: letterAt(scratch, cell) }));
}

/** Takes tiles back into the hand. */
export function lift(scratch: ScratchGrid, cells: readonly number[]): void {
  for (const cell of cells) {
    addToHand(scratch, letterAt(scratch, cell), 1);
    scratch.cells[cell] = EMPTY;
    scratch.laid.splice(scratch.laid.lastIndexOf(cell), 1);
  }
}

/** Leaves just these tiles laid, and all the others in hand. */
export function resetTo(scratch: ScratchGrid, tiles: readonly LaidTile[]): void {
  scratch.work += tiles.length;
  lift(scratch, scratch.laid.toReversed());
  lay(scratch, tiles);
}

/** The first cell of the tiles that lie just before a cell, or that cell if there are none. */
export function runStart(scratch: ScratchGrid, cell: number, stride: number): number {
  let start = cell;
  while (hasTile(scratch, start - stride)) start -= stride;
  return start;
}

/** The node reached by the tiles from one cell up to, but not including, another. */
export function followTiles(scratch: ScratchGrid, from: number, start: number, end: number, stride: number): number {
  let node = from;
  for (let cell = start; cell < end; cell += stride) node = follow(scratch.graph.nodes, node, letterAt(scratch, cell));
  return node;
}

/** Those of some letters that would make a word of the line through a cell, whatever lies on that cell now. */
export function crossCheck(scratch: ScratchGrid, cell: number, stride: number, among: number): number {
  if (!isFlanked(scratch, cell, stride)) return among;
  const { nodes, root } = scratch.graph;
  const start = runStart(scratch, cell, stride);
  let end = cell + stride;
  while (hasTile(scratch, end)) end += stride;
  if (end - start < scratch.shortestWord * stride) return 0;

  const before = followTiles(scratch, root, start, cell, stride);
  let fitting = 0;
  for (let rest = lettersAfter(nodes, before) & among; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const last = followTiles(scratch, follow(nodes, before, letter), cell + stride, end, stride);
    if (endsWord(nodes, last)) fitting |= 1 << letter;
    scratch.work++;
  }
  return fitting;
}

/**
 * The groups of cells whose tiles can be lifted and leave a good grid. Each is taken from the ends of one word, short
 * of any tile that another word crosses, so that a shorter word or a single tile stays.
 */
export function looseEnds(scratch: ScratchGrid): number[][] {
  scratch.work += scratch.laid.length;
  const ends: number[][] = [];
  for (const stride of [1, scratch.width]) {
    for (const first of scratch.laid) {
      if (hasTile(scratch, first - stride) || !hasTile(scratch, first + stride)) continue;
      const run: number[] = [];
      for (let cell = first; hasTile(scratch, cell); cell += stride) run.push(cell);
      ends.push(...endsOf(scratch, run, stride));
    }
  }
  return ends;
}

function endsOf(scratch: ScratchGrid, run: readonly number[], stride: number): number[][] {
  const isCrossed = (cell: number): boolean => isFlanked(scratch, cell, crossStride(scratch, stride));
  const firstCrossed = run.findIndex(isCrossed);
  const lastCrossed = run.findLastIndex(isCrossed);
  const latestStart = firstCrossed < 0 ? run.length - 1 : firstCrossed;

  const ends: number[][] = [];
  for (let start = 0; start <= latestStart; start++) {
    for (let end = Math.max(start, lastCrossed) + 1; end <= run.length; end++) {
      const kept = end - start;
      if (kept < run.length && mayStay(scratch, run[start] ?? 0, kept, stride)) ends.push(run.toSpliced(start, kept));
      scratch.work++;
    }
  }
  return ends;
}

function mayStay(scratch: ScratchGrid, first: number, length: number, stride: number): boolean {
  if (length === 1) return true;
  const { nodes, root } = scratch.graph;
  const last = followTiles(scratch, root, first, first + length * stride, stride);
  return length >= scratch.shortestWord && endsWord(nodes, last);
}
