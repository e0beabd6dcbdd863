import type { Face } from '../words/alphabet.ts';

/** The most words in one answer. */
export const MOST_FOUND = 300;

export interface FoundWord {
  readonly faces: readonly Face[];
  /** The places in the word that a blank fills. */
  readonly blanks: readonly number[];
}

export interface Found {
  readonly words: readonly FoundWord[];
  /** The search stopped early, so there may be others. */
  readonly cutShort: boolean;
}
