// How a word file is to be read, and what the owner is shown of it before it is kept.

/** With `nouns`, a first capital counts and an abbreviation does not, as German needs. */
export const CAPITALS = ['words', 'names', 'nouns'] as const;
export type Capitals = (typeof CAPITALS)[number];

/** What a line holds that goes on after its first word. */
export const LINE_READINGS = ['definitions', 'phrases', 'words'] as const;
export type LineReading = (typeof LINE_READINGS)[number];

export const MAX_WORD_COLUMN = 1000;
export const MAX_HEADING_LINES = 100;

/** What is left out is told from the file. */
export interface WordFileChoices {
  /** Counted from 1. */
  readonly column?: number | undefined;
  readonly capitals?: Capitals | undefined;
  readonly lines?: LineReading | undefined;
  /** How many lines at the top hold no words, not counting blank ones and comments. */
  readonly heading?: number | undefined;
}

export type SkipReason = 'heading' | 'phrase' | 'punctuated' | 'capital' | 'not-tiles' | 'too-short' | 'too-long';

/** The lines that were skipped for one reason. */
export interface Skips {
  readonly reason: SkipReason;
  readonly count: number;
  readonly first: readonly { readonly line: number; readonly text: string }[];
}

export interface WordFileColumn {
  readonly number: number;
  /** Its first few cells. */
  readonly cells: readonly string[];
}

/** How a file was read, and the other ways that would make a difference. */
export interface Reading {
  /** `null` if the words come from every column. */
  readonly column: number | null;
  readonly capitals: Capitals;
  readonly lines: LineReading;
  readonly heading: number;
  readonly options: {
    readonly columns: readonly WordFileColumn[];
    readonly capitals: readonly Capitals[];
    readonly lines: readonly LineReading[];
  };
}

export interface WordFilePreview {
  readonly name: string;
  readonly words: number;
  readonly repeats: number;
  readonly definitions: number;
  /** From the start of the file to its end. */
  readonly sample: readonly { readonly word: string; readonly definition: string | null }[];
  readonly skips: readonly Skips[];
  readonly reading: Reading;
  /** What the file does not settle. The likeliest answers are shown. */
  readonly doubts: readonly ('column' | 'lines')[];
  /** Those given and those answers. An import with them keeps just what is shown. */
  readonly choices: WordFileChoices;
  /** The name of the house's list of the same words, which this one would replace. */
  readonly replaces: string | null;
}
