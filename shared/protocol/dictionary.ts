import { z } from 'zod';
import type { Meaning } from '../dictionary/meaning.ts';
import type { SearchResult } from '../dictionary/search.ts';
import type { Face, Language } from '../words/alphabet.ts';
import type { WordRuling } from '../words/house-words.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';

/** A table's list with its house words, or a list by its id. With neither, the house's usual list. */
const source = { table: z.int().optional(), list: z.string().max(100).optional() };

/** As it was typed: the host folds it to the list's tiles, and says what is wrong with it. */
const typed = z.string().max(MAX_JUDGED_LENGTH);

export const dictionaryQuestion = z.discriminatedUnion('about', [
  z.object({ about: z.literal('word'), word: typed, ...source }),
  z.object({ about: z.literal('anagrams'), letters: typed, ...source }),
  z.object({ about: z.literal('pattern'), pattern: typed, ...source }),
  z.object({ about: z.literal('two-letter-words'), ...source }),
]);

export type DictionaryQuestion = z.infer<typeof dictionaryQuestion>;

export interface WordEntry {
  readonly faces: readonly Face[];
  /** Whether the list holds the word. One that it lacks may still have a meaning. */
  readonly good: boolean;
  /** Set where the house or the table has overruled the list. */
  readonly ruling: WordRuling | null;
  readonly list: string;
  readonly language: Language;
  /** The definition that came with an imported list. */
  readonly own: string | null;
  /** Only English has any. `null` if the host's file of them is missing or damaged. */
  readonly meanings: readonly Meaning[] | null;
}

export interface TwoLetterWord {
  readonly faces: readonly Face[];
  readonly gloss: string | null;
}

export interface DictionaryAnswers {
  readonly word: WordEntry;
  readonly anagrams: SearchResult;
  readonly pattern: SearchResult;
  readonly 'two-letter-words': readonly TwoLetterWord[];
}
