import { assistedCategory } from '../core/stats.ts';
import type { Rules } from './model.ts';

/** The longest word, in any way of playing. Words that were laid with real tiles enter it too. */
export const WORD_CATEGORY = 'bananagrams/any/word';

/** A kind of Solitaire record. Time is in milliseconds. */
interface SolitaireCategory {
  readonly bunchSize: number;
  readonly assisted: boolean;
  readonly measure: 'time' | 'words';
}

/** A game is assisted if it allows hints, or tells good words from bad before the last tile is down. */
export function categoryOf(
  { bunchSize, checking, hints }: Rules,
  measure: SolitaireCategory['measure'],
): SolitaireCategory {
  return { bunchSize, assisted: hints || checking !== 'at-the-end', measure };
}

/** The name that records are saved under. */
export function categoryName({ bunchSize, assisted, measure }: SolitaireCategory): string {
  const name = `bananagrams/${bunchSize}/${measure}`;
  return assisted ? assistedCategory(name) : name;
}
