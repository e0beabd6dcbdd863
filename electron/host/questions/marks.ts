import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Answers, QuestionAbout } from '../../../shared/protocol/questions.ts';
import { mayTryWords } from '../tables/access.ts';
import type { Outcome } from '../tables/context.ts';
import { readMove } from '../tables/play.ts';
import { gameOf, statusOf } from '../tables/table.ts';
import type { DictionaryContext } from './dictionary.ts';

/** Judges the words of a move that has not been made yet. The game says which of them, if any, its player may hear of. */
export function markWords(question: QuestionAbout<'marks'>, context: DictionaryContext): Outcome<Answers['marks']> {
  const { state, device, library } = context;
  const table = state.table(question.table);
  if (!table) return refuse({ code: 'no-such-table' });
  if (!table.live) return refuse({ code: 'not-started' });
  if (statusOf(table) === 'ended') return refuse({ code: 'game-over' });
  const command = readMove(table, device, question.seat, question.command);
  if (!command.ok) return command;
  if (!mayTryWords(table, device.id, context)) return refuse({ code: 'dictionary-shut' });
  const words = gameOf(table).wordsToMark?.(table.live.state, question.seat, command.value) ?? [];
  return succeed(words.map((faces) => ({ word: faces.join(''), good: library.wordList(table).has(faces) })));
}
