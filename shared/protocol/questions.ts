import { z } from 'zod';
import { dictionaryQuestion, type DictionaryAnswers } from './dictionary.ts';
import { historyQuestion, type HistoryAnswers } from './history.ts';

/** A question changes nothing, so it is no command. A page that loses its connection before the answer asks again. */
export const question = z.discriminatedUnion('about', [dictionaryQuestion, historyQuestion]);

export type Question = z.infer<typeof question>;
export type Answers = DictionaryAnswers & HistoryAnswers;
export type AnswerTo<Asked extends Question> = Answers[Asked['about']];
