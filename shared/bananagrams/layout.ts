// One hand and its grid: moving tiles, and reading the words that they make.
import type { Context } from '../core/game.ts';
import { gridOf, islandsOf, keyOf, runsOf, sameSquare } from '../grid/grid.ts';
import type { GridTile, Layout, Move, Tile, TileId, Word } from './model.ts';

/** The table reaches this many squares from its middle, each way. */
export const TABLE_REACH = 9999;

export interface MoveProblem {
  readonly code: 'tile-named-twice' | 'off-the-table' | 'square-taken';
}

export const NO_TILES: Layout = { hand: [], grid: [] };

export function tilesOf({ hand, grid }: Layout): Tile[] {
  return [...hand, ...grid];
}

/** The largest joined group of a grid, and the tiles that lie apart from it. */
export function splitGrid({ grid }: Layout): Record<'crossword' | 'strays', readonly GridTile[]> {
  const [crossword = [], ...others] = islandsOf(gridOf(grid));
  return { crossword, strays: others.flat() };
}

export function moveToHand(tiles: readonly Tile[]): Move {
  return tiles.map(({ id }) => ({ tile: id, to: null }));
}

/** The part of a move that changes something: its tiles that are in the layout, and not yet where they go. */
export function changesOf({ hand, grid }: Layout, move: Move): Move {
  const inHand = new Set(hand.map(({ id }) => id));
  const laid = new Map(grid.map((tile) => [tile.id, tile]));
  return move.filter(({ tile, to }) => {
    const from = laid.get(tile);
    return from ? !to || !sameSquare(from, to) : to !== null && inHand.has(tile);
  });
}

export function moveProblem(layout: Layout, move: Move): MoveProblem | undefined {
  if (new Set(move.map(({ tile }) => tile)).size < move.length) return { code: 'tile-named-twice' };
  if (move.some(({ to }) => to && Math.max(Math.abs(to.row), Math.abs(to.col)) > TABLE_REACH)) {
    return { code: 'off-the-table' };
  }
  const { grid } = afterMove(layout, move);
  return new Set(grid.map(keyOf)).size < grid.length ? { code: 'square-taken' } : undefined;
}

/** It checks nothing. A tile that is not in the layout is passed over. */
export function afterMove(layout: Layout, move: Move): Layout {
  const targets = new Map(move.map(({ tile, to }) => [tile, to]));
  const hand = layout.hand.filter(({ id }) => !targets.has(id));
  const grid = layout.grid.filter(({ id }) => !targets.has(id));
  for (const { id, face } of tilesOf(layout)) {
    const to = targets.get(id);
    if (to) grid.push({ id, face, row: to.row, col: to.col });
    else if (to === null) hand.push({ id, face });
  }
  return { hand: hand.sort(byId), grid: grid.sort(byId) };
}

/** The layout as it will be once the host has had these moves. One that no longer fits is left out, as the host will. */
export function withPendingMoves(layout: Layout, moves: readonly Move[]): Layout {
  return moves.reduce((before, move) => (moveProblem(before, move) ? before : afterMove(before, move)), layout);
}

export function withoutTile({ hand, grid }: Layout, tile: TileId): Layout {
  return { hand: hand.filter(({ id }) => id !== tile), grid: grid.filter(({ id }) => id !== tile) };
}

function byId(a: Tile, b: Tile): number {
  return a.id - b.id;
}

export interface Judged {
  readonly good: readonly Word[];
  readonly bad: readonly Word[];
}

export type CallProblem =
  | { readonly code: 'tiles-in-hand'; readonly count: number }
  /** `strays` are the tiles outside the largest group. */
  | { readonly code: 'not-joined'; readonly strays: readonly TileId[] }
  | { readonly code: 'words-too-short'; readonly shortestWord: number; readonly words: readonly Word[] };

export function wordsOf({ grid }: Layout): Word[] {
  return runsOf(gridOf(grid)).map(wordOf);
}

export function judge({ grid }: Layout, isWord: Context['isWord']): Judged {
  const good: Word[] = [];
  const bad: Word[] = [];
  for (const run of runsOf(gridOf(grid))) (isWord(run.map(({ face }) => face)) ? good : bad).push(wordOf(run));
  return { good, bad };
}

/** Why neither Peel nor Bananas can be called on these tiles. It needs no word list, and so betrays nothing of it. */
export function callProblem(layout: Layout, shortestWord: number): CallProblem | undefined {
  if (layout.hand.length > 0) return { code: 'tiles-in-hand', count: layout.hand.length };

  const { strays } = splitGrid(layout);
  if (strays.length > 0) return { code: 'not-joined', strays: strays.map(({ id }) => id) };

  const words = wordsOf(layout).filter(({ tiles }) => tiles.length < shortestWord);
  return words.length > 0 ? { code: 'words-too-short', shortestWord, words } : undefined;
}

/** The size of the largest joined group. A tile on its own is not placed, wherever it lies. */
export function placedCount(layout: Layout): number {
  const { length } = splitGrid(layout).crossword;
  return length > 1 ? length : 0;
}

function wordOf(run: readonly GridTile[]): Word {
  return { text: run.map(({ face }) => face).join(''), tiles: run.map(({ id }) => id) };
}
