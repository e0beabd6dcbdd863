import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { markBadWords } from './bad-words.ts';
import { judge } from './crossword.ts';
import { end } from './ending.ts';
import type { Call, Event, ExitReason } from './events.ts';
import { tilesOf } from './layout.ts';
import { autoPeelAnyone } from './peel.ts';
import type { Refusal } from './refusals.ts';
import { areaOf, disputedCalls, disputedWords, stillIn, type State } from './state.ts';

/** A Bananas in a race, on a grid that is known to be whole. */
export function openCall(state: State, seat: Seat, context: Context): Event[] {
  const call = { seat, time: context.now, ...judge(areaOf(state, seat).layout, context.isWord) };
  return settled(state, [{ type: 'called', call }], context);
}

export function closeCalls(state: State, context: Context): Event[] {
  return [
    disputedCalls(state).length > 0 ? { type: 'review-began', time: context.now } : end(state, 'bananas', context),
  ];
}

/** Nobody has accepted the words in time, so the calls are rotten. */
export function closeReview(state: State, context: Context): Event[] {
  const events = disputedCalls(state).flatMap((call) => rotten(state, call));
  return settled(state, events, context);
}

export function concede(state: State, seat: Seat, context: Context): Decision<Event, Refusal> {
  const call = underReview(state, seat);
  return call ? accept(...settled(state, rotten(state, call), context)) : refuse({ code: 'no-words-in-doubt' });
}

export function acceptWords(state: State, seat: Seat, context: Context): Decision<Event, Refusal> {
  const call = underReview(state, seat);
  if (!call) return refuse({ code: 'no-words-in-doubt' });
  const words = [...new Set(disputedWords(state, call).map(({ text }) => text))];
  return accept(...settled(state, [{ type: 'words-accepted', seat, words }], context));
}

export function leaveRace(state: State, seat: Seat, why: ExitReason, context: Context): Event[] {
  return settled(state, [wentOut(state, seat, why)], context);
}

function underReview(state: State, seat: Seat): Call | undefined {
  return state.phase === 'review' ? disputedCalls(state).find((call) => call.seat === seat) : undefined;
}

function rotten(state: State, call: Call): Event[] {
  const { seat } = call;
  if (state.setup.rules.rotten === 'out') return [wentOut(state, seat, 'rotten')];
  return [{ type: 'call-failed', seat }, ...markBadWords(state, seat, disputedWords(state, call))];
}

function wentOut(state: State, seat: Seat, why: ExitReason): Event {
  return { type: 'went-out', seat, why, returned: tilesOf(areaOf(state, seat).layout).map(({ face }) => face) };
}

/** A change to the calls or to who is in, and then its upshot: a winner, more play, or more waiting. */
function settled(before: State, events: readonly Event[], context: Context): Event[] {
  return followedBy(before, events, (state) => {
    if (stillIn(state).length === 0) return [end(state, 'nobody-left', context)];
    if (state.phase !== 'last-calls' && state.phase !== 'review') return autoPeelAnyone(state, context);

    const [first] = state.calls;
    if (!first) {
      return followedBy(state, [{ type: 'resumed', time: context.now }], (after) => autoPeelAnyone(after, context));
    }
    const decided =
      state.setup.rules.tie === 'first-call'
        ? disputedWords(state, first).length === 0
        : state.phase === 'review' && disputedCalls(state).length === 0;
    return decided ? [end(state, 'bananas', context)] : [];
  });
}
