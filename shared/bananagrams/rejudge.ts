import type { Context, Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { markBadWords } from './bad-words.ts';
import { judge, type Word } from './crossword.ts';
import type { Event } from './events.ts';
import { acceptWords } from './inspection.ts';
import { afterGridChange } from './moves.ts';
import { areaOf, disputedCalls, disputedWords, stillIn, type State } from './state.ts';

/** A word has been voted in. Its marks go, and a peel, a finish or a call that it alone held up goes through. */
export function rejudge(state: State, context: Context): Event[] {
  return stillIn(state).reduce<Event[]>(
    (events, seat) => followedBy(state, events, (after) => rejudgeSeat(after, seat, context)),
    [],
  );
}

function rejudgeSeat(state: State, seat: Seat, context: Context): readonly Event[] {
  if (state.phase === 'ended') return [];
  const { layout, badWords } = areaOf(state, seat);
  const { bad } = judge(layout, context.isWord);
  const isStillBad = ({ text }: Word): boolean => bad.some((word) => word.text === text);

  const call = disputedCalls(state).find((doubted) => doubted.seat === seat);
  if (call && !disputedWords(state, call).some(isStillBad)) {
    const accepted = acceptWords(state, seat, context);
    if (accepted.ok) return accepted.value;
  }
  if (badWords.every(isStillBad)) return [];
  return followedBy(state, markBadWords(state, seat, badWords.filter(isStillBad)), (after) =>
    after.phase === 'playing' ? afterGridChange(after, seat, context) : [],
  );
}
