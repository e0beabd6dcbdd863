import * as z from 'zod/mini';
import { listOf, text, type Infer } from '../base/schemas.ts';
import { seat } from '../core/schemas.ts';
import { coachingSchema, reviewSchema, triedMoveSchema } from '../game-schemas.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';
import { DICTIONARY_ANSWERS, dictionaryQuestionSchema, judgeFields } from './dictionary.ts';
import { HISTORY_ANSWERS, historyQuestionSchema } from './history.ts';
import { PRACTICE_ANSWERS, practiceQuestionSchema } from './practice.ts';
import { PUZZLE_ANSWERS, puzzleQuestionSchema } from './puzzles.ts';

const someWords = listOf(text, 50);

/** A question changes nothing, so it is no command. A client that loses its connection before the answer asks again. */
export const questionSchema = z.discriminatedUnion('about', [
  dictionaryQuestionSchema,
  historyQuestionSchema,
  practiceQuestionSchema,
  puzzleQuestionSchema,
  z.object({ about: z.literal('judge'), ...judgeFields }),
  z.object({ about: z.literal('review'), table: z.int() }),
  z.object({ about: z.literal('review-turn'), table: z.int(), move: z.int(), tried: z.optional(triedMoveSchema) }),
  z.object({ about: z.literal('marks'), table: z.int(), seat, command: z.unknown() }),
  z.object({ about: z.literal('rude-words'), words: someWords, language: z.enum(LANGUAGES) }),
]);

const marks = listOf(z.object({ word: text, good: z.boolean() }), MAX_JUDGED_LENGTH);

export const ANSWER_SCHEMAS = {
  ...DICTIONARY_ANSWERS,
  ...HISTORY_ANSWERS,
  ...PRACTICE_ANSWERS,
  ...PUZZLE_ANSWERS,
  review: reviewSchema,
  'review-turn': coachingSchema,
  marks,
  'rude-words': someWords,
};

export type Question = z.infer<typeof questionSchema>;
export type Topic = Question['about'];
export type QuestionAbout<About extends Topic> = Question & { about: About };
export type Answers = { readonly [About in Topic]: Infer<(typeof ANSWER_SCHEMAS)[About]> };
export type AnswerTo<Asked extends Question> = Answers[Asked['about']];
