// The grid solver's scratch space: a square of cells in one array, row after row, with a wall round it. A cell is an
// index into the array, and a stride is 1 across or `width` down. It holds a letter (see word-graph.ts), EMPTY or
// WALL. The tiles not yet laid are the hand: a count for each letter, and a mask of the letters with a count.
import { endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../words/word-graph.ts';

export const EMPTY = -1;
const WALL = -2;

export interface Layout {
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

export function emptyLayout(graph: WordGraph, shortestWord: number, width: number, hand: readonly number[]): Layout {
  const cells = new Int8Array(width * width).fill(WALL);
  for (let row = 1; row < width - 1; row++) cells.fill(EMPTY, row * width + 1, (row + 1) * width - 1);
  const layout: Layout = {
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
  for (const letter of hand) addToHand(layout, letter, 1);
  return layout;
}

export function allowWork(layout: Layout, steps: number): void {
  layout.workLimit = layout.work + steps;
}

export function hasWorkLeft({ work, workLimit }: Layout): boolean {
  return work < workLimit;
}

export function centreOf({ width }: Layout): number {
  return (width >> 1) * (width + 1);
}

export function letterAt({ cells }: Layout, cell: number): number {
  return cells[cell] ?? WALL;
}

export function hasTile(layout: Layout, cell: number): boolean {
  return letterAt(layout, cell) >= 0;
}

/** Whether a tile lies just before or just after a cell. */
export function isFlanked(layout: Layout, cell: number, stride: number): boolean {
  return hasTile(layout, cell - stride) || hasTile(layout, cell + stride);
}

export function crossStride({ width }: Layout, stride: number): number {
  return stride === 1 ? width : 1;
}

export function addToHand(layout: Layout, letter: number, change: 1 | -1): void {
  const count = (layout.counts[letter] ?? 0) + change;
  layout.counts[letter] = count;
  layout.handSize += change;
  layout.handMask = count > 0 ? layout.handMask | (1 << letter) : layout.handMask & ~(1 << letter);
}

export function lay(layout: Layout, tiles: readonly LaidTile[]): void {
  for (const { cell, letter } of tiles) {
    layout.cells[cell] = letter;
    layout.laid.push(cell);
    addToHand(layout, letter, -1);
  }
}

export function laidTiles(layout: Layout): LaidTile[] {
  return layout.laid.map((cell) => ({ cell, letter: letterAt(layout, cell) }));
}

/** Takes tiles back into the hand. */
export function lift(layout: Layout, cells: readonly number[]): void {
  for (const cell of cells) {
    addToHand(layout, letterAt(layout, cell), 1);
    layout.cells[cell] = EMPTY;
    layout.laid.splice(layout.laid.lastIndexOf(cell), 1);
  }
}

/** Leaves just these tiles laid, and all the others in hand. */
export function relay(layout: Layout, tiles: readonly LaidTile[]): void {
  layout.work += tiles.length;
  lift(layout, layout.laid.toReversed());
  lay(layout, tiles);
}

/** The first cell of the tiles that lie just before a cell, or that cell if there are none. */
export function runStart(layout: Layout, cell: number, stride: number): number {
  let start = cell;
  while (hasTile(layout, start - stride)) start -= stride;
  return start;
}

/** The node reached by the tiles from one cell up to, but not including, another. */
export function followTiles(layout: Layout, from: number, start: number, end: number, stride: number): number {
  let node = from;
  for (let cell = start; cell < end; cell += stride) node = follow(layout.graph.nodes, node, letterAt(layout, cell));
  return node;
}

/** Those of some letters that would make a word of the line through a cell, whatever lies on that cell now. */
export function lettersFitting(layout: Layout, cell: number, stride: number, among: number): number {
  if (!isFlanked(layout, cell, stride)) return among;
  const { nodes, root } = layout.graph;
  const start = runStart(layout, cell, stride);
  let end = cell + stride;
  while (hasTile(layout, end)) end += stride;
  if (end - start < layout.shortestWord * stride) return 0;

  const before = followTiles(layout, root, start, cell, stride);
  let fitting = 0;
  for (let rest = lettersAfter(nodes, before) & among; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const last = followTiles(layout, follow(nodes, before, letter), cell + stride, end, stride);
    if (endsWord(nodes, last)) fitting |= 1 << letter;
    layout.work++;
  }
  return fitting;
}
