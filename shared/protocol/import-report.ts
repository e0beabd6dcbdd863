import type { WordListName } from '../words/word-list-name.ts';

/** What came of a word file. The list's id in the house is its hash. */
export interface ImportReport {
  readonly list: WordListName;
  readonly words: number;
  /** Entries that gave a word already read. */
  readonly repeats: number;
  readonly definitions: number;
  readonly skipped: number;
  /** `why` follows "Each": "has a hyphen or an apostrophe". */
  readonly reasons: readonly { readonly why: string; readonly count: number }[];
  /** The first few that were skipped, each as a sentence that names its line. */
  readonly examples: readonly string[];
}
