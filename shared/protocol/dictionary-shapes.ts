// For the dictionary's answers that come from another house.
import * as z from 'zod/mini';
import { intBetween, listOf, text } from '../base/schemas.ts';
import { face } from '../core/schemas.ts';
import { FORMS, PARTS_OF_SPEECH } from '../dictionary/meaning.ts';
import { MAX_FOUND } from '../dictionary/search.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';
import { MAX_LETTERS } from '../words/word-graph.ts';
import type { DictionaryAnswers } from './dictionary.ts';

const faces = listOf(face, MAX_JUDGED_LENGTH);

const meaning = z.object({
  part: z.enum(PARTS_OF_SPEECH),
  from: z.nullable(z.object({ stem: text, form: z.enum(FORMS) })),
  senses: listOf(z.object({ gloss: text, example: z.nullable(text) }), 20),
});

const found = z.object({
  words: listOf(z.object({ faces, blanks: listOf(intBetween(0, MAX_JUDGED_LENGTH), MAX_JUDGED_LENGTH) }), MAX_FOUND),
  total: z.nullable(z.int()),
});

export const dictionaryAnswerShapes: { [About in keyof DictionaryAnswers]: z.ZodMiniType<DictionaryAnswers[About]> } = {
  word: z.object({
    faces,
    good: z.boolean(),
    ruling: z.nullable(z.enum(['added', 'banned'])),
    list: text,
    language: z.enum(LANGUAGES),
    own: z.nullable(text),
    meanings: z.nullable(listOf(meaning, 20)),
  }),
  anagrams: found,
  pattern: found,
  'two-letter-words': listOf(z.object({ faces, gloss: z.nullable(text) }), MAX_LETTERS ** 2),
};
