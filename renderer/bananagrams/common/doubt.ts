// A call of Bananas whose words the list lacks: who decides on it, and what hangs on that.
import type { Inspection, View } from '../../../shared/bananagrams/schemas.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { plural, t } from '../../locale/messages.ts';
import { listed } from '../../ui/format.ts';
import type { Seats } from './guidance.ts';

export function doubtedWords({ words }: Inspection): string[] {
  return [...new Set(words.flatMap(({ text, verdict }) => (verdict === 'bad' ? text : [])))];
}

/** The people who may let a caller's words stand. With none, computers refuse them, or else the caller decides. */
export function judgesOf({ players }: View, seats: Seats, caller: Seat): string[] | 'computers' | 'caller' {
  const rivals = seats.filter((_, seat) => seat !== caller && !itemAt(players, seat).out);
  const people = rivals.flatMap(({ name, computer }) => (computer === null ? name : []));
  if (people.length > 0) return people;
  return rivals.length > 0 ? 'computers' : 'caller';
}

export function describeDoubt(game: View, seats: Seats, call: Inspection): string {
  const { name } = itemAt(seats, call.seat);
  const count = doubtedWords(call).length;
  const fate =
    game.rules.rotten === 'out'
      ? t('Otherwise that is a rotten banana, and {name} is out.', { name })
      : plural(count, 'Otherwise {name} must mend it.', 'Otherwise {name} must mend them.', { name });
  return `${describeChance(judgesOf(game, seats, call.seat), name, count)} ${fate}`;
}

function describeChance(judges: ReturnType<typeof judgesOf>, name: string, count: number): string {
  if (judges === 'caller') {
    return plural(
      count,
      'Nobody else is left in, so {name} alone decides whether to accept the word, which sets no record.',
      'Nobody else is left in, so {name} alone decides whether to accept the words, which sets no record.',
      { name },
    );
  }
  if (judges === 'computers') {
    return plural(
      count,
      'Computers accept only words in the list. {name} alone can add the word to it, which sets no record.',
      'Computers accept only words in the list. {name} alone can add the words to it, which sets no record.',
      { name },
    );
  }
  const names = listed(judges);
  return plural(count, 'The word needs a yes from {names}, in time.', 'The words need a yes from {names}, in time.', {
    names,
  });
}
