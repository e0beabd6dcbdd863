import type { Face } from '../words/alphabet.ts';

/** The most words in one answer. */
export const MAX_FOUND = 500;

/** The most steps through the word graph for one search, since the host's games wait while it runs. */
export const MAX_SEARCH_STEPS = 400_000;

export interface FoundWord {
  readonly faces: readonly Face[];
  /** The places in the word that a blank fills. */
  readonly blanks: readonly number[];
}

export interface SearchResult {
  readonly words: readonly FoundWord[];
  /** How many there are in all, which may be more than an answer holds. `null` if the search stopped before its end. */
  readonly total: number | null;
}
