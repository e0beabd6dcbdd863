import type { Context } from '../core/game.ts';
import { gridOf, islandsOf, runsOf } from '../grid/grid.ts';
import type { GridTile, Layout, TileId } from './layout.ts';

/** A run of two tiles or more, good or bad. Its length is counted in tiles. */
export interface Word {
  readonly text: string;
  readonly tiles: readonly TileId[];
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

  const strays = islandsOf(gridOf(layout.grid)).slice(1).flat();
  if (strays.length > 0) return { code: 'not-joined', strays: strays.map(({ id }) => id) };

  const words = wordsOf(layout).filter(({ tiles }) => tiles.length < shortestWord);
  return words.length > 0 ? { code: 'words-too-short', shortestWord, words } : undefined;
}

/** The size of the largest joined group. A tile on its own is not placed, wherever it lies. */
export function placedCount({ grid }: Layout): number {
  const [largest = []] = islandsOf(gridOf(grid));
  return largest.length > 1 ? largest.length : 0;
}

function wordOf(run: readonly GridTile[]): Word {
  return { text: run.map(({ face }) => face).join(''), tiles: run.map(({ id }) => id) };
}
