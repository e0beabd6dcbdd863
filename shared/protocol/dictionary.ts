import * as z from 'zod/mini';
import { intBetween, listOf, text, type Infer } from '../base/schemas.ts';
import { face, verdictFields } from '../core/schemas.ts';
import { meaning } from '../dictionary/meaning.ts';
import { MAX_FOUND, type SearchResult } from '../dictionary/search.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';
import { MAX_LETTERS } from '../words/word-graph.ts';

/** The `id` of one of the lobby's lists. Without it, the house's usual list. */
const list = z.optional(z.string().check(z.maxLength(100)));

/** A table's list with its house words, or else `list`. */
const source = { table: z.optional(z.int()), list };

/** As it was typed: the host folds it to the list's tiles, and says what is wrong with it. */
const typed = z.string().check(z.maxLength(MAX_JUDGED_LENGTH));

export const dictionaryQuestionSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('word'), word: typed, ...source }),
  z.object({ about: z.literal('anagrams'), letters: typed, ...source }),
  z.object({ about: z.literal('pattern'), pattern: typed, ...source }),
  z.object({ about: z.literal('two-letter-words'), ...source }),
]);
export type DictionaryQuestion = z.infer<typeof dictionaryQuestionSchema>;

/** Words for the word judge, which names the bad ones only if `naming` is set. */
export const judgeFields = { line: typed, naming: z.boolean(), ...source };

const faces = listOf(face, MAX_JUDGED_LENGTH);

const wordEntry = z.object({
  faces,
  /** Whether the list holds the word. One that it lacks may still have a meaning. */
  good: z.boolean(),
  /** Set where the house or the table has overruled the list. */
  ruling: z.nullable(z.enum(['added', 'banned'])),
  list: text,
  language: z.enum(LANGUAGES),
  /** The definition that came with an imported list. */
  own: z.nullable(text),
  /** Only English has any. `null` if the host's file of them is missing or damaged. */
  meanings: z.nullable(listOf(meaning, 20)),
});
export type WordEntry = Infer<typeof wordEntry>;

const searchResult: z.ZodMiniType<SearchResult> = z.object({
  words: listOf(z.object({ faces, blanks: listOf(intBetween(0, MAX_JUDGED_LENGTH), MAX_JUDGED_LENGTH) }), MAX_FOUND),
  total: z.nullable(z.int()),
});

const twoLetterWord = z.object({ faces, gloss: z.nullable(text) });
export type TwoLetterWord = Infer<typeof twoLetterWord>;

const ruling = z.object({ ...verdictFields, list: text });
/** The word judge's verdict, with the name of the list that it went by. */
export type Ruling = Infer<typeof ruling>;

export const DICTIONARY_ANSWERS = {
  word: wordEntry,
  anagrams: searchResult,
  pattern: searchResult,
  'two-letter-words': listOf(twoLetterWord, MAX_LETTERS ** 2),
  judge: ruling,
};
