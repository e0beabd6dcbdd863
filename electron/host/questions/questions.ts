import { refuse } from '../../../shared/base/result.ts';
import type { Answers, QuestionAbout, Topic } from '../../../shared/protocol/questions.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { mayReview } from '../tables/access.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import type { Table } from '../tables/table.ts';
import {
  findAnagrams,
  findPattern,
  findRudeWords,
  judgeWords,
  listTwoLetterWords,
  lookUpWord,
  withDictionary,
} from './dictionary.ts';
import { dealCards, listDrills, markCard, whileOpen, type DrillsContext } from './drills.ts';
import { hallOfFame, listGames, listPlayers, replayGame, statisticsOf } from './history.ts';
import { ladderOf } from './ladder.ts';
import { markWords } from './marks.ts';
import { showPuzzle, showPuzzleDay, type PuzzleContext } from './puzzles.ts';

/** Who is asking, and all that an answer may draw on. */
export type QuestionContext = DrillsContext & PuzzleContext & Pick<CommandContext, 'onError'>;

type Answer<About extends Topic> = Outcome<Answers[About]> | Promise<Outcome<Answers[About]>>;

type Handler<About extends Topic> = (question: QuestionAbout<About>, context: QuestionContext) => Answer<About>;

/** A handler changes nothing. */
const HANDLERS: { readonly [About in Topic]: Handler<About> } = {
  word: withDictionary(lookUpWord),
  anagrams: withDictionary(findAnagrams),
  pattern: withDictionary(findPattern),
  'two-letter-words': withDictionary(listTwoLetterWords),
  judge: withDictionary(judgeWords),
  games: listGames,
  replay: replayGame,
  players: listPlayers,
  statistics: statisticsOf,
  'hall-of-fame': hallOfFame,
  review: withReview((table, _, { reviews, store, asker }) => reviews.of(table, store, asker)),
  'review-turn': withReview((table, question, { reviews, store, asker }) =>
    reviews.turnOf(table, question, store, asker),
  ),
  'rude-words': findRudeWords,
  marks: markWords,
  puzzle: showPuzzle,
  'puzzle-day': showPuzzleDay,
  drills: whileOpen(listDrills),
  drill: whileOpen(dealCards),
  card: markCard,
  ladder: ladderOf,
};

function withReview<Asked extends { readonly table: TableId }, Value>(
  answer: (table: Table, question: Asked, context: QuestionContext) => Promise<Outcome<Value>>,
): (question: Asked, context: QuestionContext) => Outcome<Value> | Promise<Outcome<Value>> {
  return (question, context) => {
    const table = context.state.table(question.table);
    if (!table) return refuse({ code: 'no-such-table' });
    if (!mayReview(table, context.device.id, context)) return refuse({ code: 'dictionary-shut' });
    return answer(table, question, context).catch((error: unknown) => {
      context.onError(error);
      return refuse({ code: 'review-failed' });
    });
  };
}

/** It never throws or rejects: a bug in a handler is answered as a refusal. */
export function answerQuestion<About extends Topic>(
  question: QuestionAbout<About>,
  context: QuestionContext,
): Answer<About> {
  const handler: Handler<About> = HANDLERS[question.about];
  const refuseAsFault = (error: unknown): Outcome<never> => {
    context.onError(error);
    return refuse({ code: 'host-fault' });
  };
  try {
    const answer = handler(question, context);
    return answer instanceof Promise ? answer.catch(refuseAsFault) : answer;
  } catch (error) {
    return refuseAsFault(error);
  }
}
