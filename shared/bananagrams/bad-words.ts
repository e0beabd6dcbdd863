import type { Context, Seat } from '../core/game.ts';
import { judge, wordsOf, type Word } from './crossword.ts';
import type { Event } from './events.ts';
import { areaOf, type State } from './state.ts';

/** Shows a seat these bad words and no others. Nothing is stored if it sees them already. */
export function markBadWords(state: State, seat: Seat, words: readonly Word[]): Event[] {
  const same = JSON.stringify(words) === JSON.stringify(areaOf(state, seat).badWords);
  return same ? [] : [{ type: 'marked', seat, words }];
}

/** Keeps the marks true to a changed grid. Unless words are marked live, a mark can go but none can come. */
export function refreshMarks(state: State, seat: Seat, { isWord }: Context): Event[] {
  const { layout, badWords } = areaOf(state, seat);
  if (state.setup.rules.checking === 'live') return markBadWords(state, seat, judge(layout, isWord).bad);
  if (badWords.length === 0) return [];

  const standing = wordsOf(layout).filter(({ text }) => badWords.some((named) => named.text === text));
  return markBadWords(state, seat, standing);
}
