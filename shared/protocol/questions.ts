import * as z from 'zod/mini';
import type { Infer } from '../base/schemas.ts';
import { reviewSchema } from '../game-schemas.ts';
import { DICTIONARY_ANSWERS, dictionaryQuestionSchema, judgeFields } from './dictionary.ts';
import { HISTORY_ANSWERS, historyQuestionSchema } from './history.ts';

/** A question changes nothing, so it is no command. A client that loses its connection before the answer asks again. */
export const questionSchema = z.discriminatedUnion('about', [
  dictionaryQuestionSchema,
  historyQuestionSchema,
  z.object({ about: z.literal('judge'), ...judgeFields }),
  z.object({ about: z.literal('review'), table: z.int() }),
]);

export const ANSWER_SCHEMAS = { ...DICTIONARY_ANSWERS, ...HISTORY_ANSWERS, review: reviewSchema };

export type Question = z.infer<typeof questionSchema>;
export type Topic = Question['about'];
export type QuestionAbout<About extends Topic> = Question & { about: About };
export type Answers = { readonly [About in Topic]: Infer<(typeof ANSWER_SCHEMAS)[About]> };
export type AnswerTo<Asked extends Question> = Answers[Asked['about']];
