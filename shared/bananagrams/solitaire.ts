import { itemAt } from '../base/lists.ts';
import type { Context } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { end, gridSummaries } from './ending.ts';
import type { Event } from './events.ts';
import { judge } from './layout.ts';
import { areaOf, currentDeal, markBadWords, type State } from './state.ts';

export const PLAYER = 0;

/** Every tile is in one grid. The round is over if the words are good; if not, they are named and the watch runs on. */
export function finishRound(state: State, context: Context): Event[] {
  const { bad } = judge(areaOf(state, PLAYER).layout, context.isWord);
  return bad.length > 0 ? markBadWords(state, PLAYER, bad) : endRound(state, true, context);
}

export function endRound(state: State, finished: boolean, context: Context): Event[] {
  return followedBy(state, [roundEnded(state, finished, context)], (after) =>
    currentDeal(after) ? [] : [endSet(after, context)],
  );
}

/** Gives up the round being played, and those still to come. */
export function leaveSolitaire(state: State, context: Context): Event[] {
  const events = state.phase === 'playing' ? [roundEnded(state, false, context)] : [];
  return followedBy(state, events, (after) => [endSet(after, context)]);
}

function roundEnded(state: State, finished: boolean, context: Context): Event {
  const elapsed = context.now - (state.splitAt ?? context.now);
  const round = { ...itemAt(gridSummaries(state, context), PLAYER), finished, elapsed };
  return { type: 'round-ended', time: context.now, round };
}

function endSet(state: State, context: Context): Event {
  return end(state, state.rounds.some(({ finished }) => finished) ? 'finished' : 'stopped', context);
}
