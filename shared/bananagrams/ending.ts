// How a game ends: the inspection after a call of Bananas in a race, and the standings in any way to play.
import { itemAt } from '../base/lists.ts';
import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { standingsOf, withNoWinner } from '../core/standings.ts';
import { followedBy } from './apply.ts';
import { autoPeelAnyone } from './draws.ts';
import type { Call, Event, GameEnded, Refusal } from './events.ts';
import { judge, placedCount, tilesOf } from './layout.ts';
import type { Ending, ExitReason, GridSummary } from './model.ts';
import type { Command } from './schemas.ts';
import {
  areaIndex,
  areaOf,
  disputedCalls,
  disputedWords,
  isIn,
  lastLayouts,
  markBadWords,
  stillIn,
  type State,
} from './state.ts';

/** A Bananas in a race, on a grid that is known to be whole. */
export function openCall(state: State, seat: Seat, context: Context): Event[] {
  const call = { seat, time: context.now, ...judge(areaOf(state, seat).layout, context.isWord) };
  return resolveCalls(state, [{ type: 'called', call }], context);
}

export function closeCalls(state: State, context: Context): Event[] {
  if (disputedCalls(state).length > 0) return [{ type: 'review-began', time: context.now }];
  return [end(state, 'bananas', context)];
}

/** Nobody has accepted the words in time, so the calls are rotten. */
export function closeReview(state: State, context: Context): Event[] {
  const events = disputedCalls(state).flatMap((call) => rotten(state, call));
  return resolveCalls(state, events, context);
}

export function concede(state: State, seat: Seat, context: Context): Decision<Event, Refusal> {
  const call = underReview(state, seat);
  return call ? accept(...resolveCalls(state, rotten(state, call), context)) : refuse({ code: 'no-words-in-doubt' });
}

export function acceptWords(
  state: State,
  seat: Seat,
  computers: readonly Seat[],
  context: Context,
): Decision<Event, Refusal> {
  const call = underReview(state, seat);
  if (!call) return refuse({ code: 'no-words-in-doubt' });
  const words = [...new Set(disputedWords(state, call).map(({ text }) => text))];
  const alone = stillIn(state).every((other) => other === seat || computers.includes(other));
  return accept(...resolveCalls(state, [{ type: 'words-accepted', seat, words, ...(alone && { alone }) }], context));
}

/** The callers who have this word in doubt, or whose words this command would accept. */
export function rescuedBy(state: State, command: Command | null, word: string | undefined): Seat[] {
  if (command?.type === 'accept-words') return [command.seat];
  return disputedCalls(state)
    .filter((call) => disputedWords(state, call).some(({ text }) => text === word))
    .map(({ seat }) => seat);
}

export function leaveRace(state: State, seat: Seat, why: ExitReason, context: Context): Event[] {
  return resolveCalls(state, [wentOut(state, seat, why)], context);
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

/** A change to the calls or to who is in, and then what follows: a winner, more play, or more waiting. */
function resolveCalls(before: State, events: readonly Event[], context: Context): Event[] {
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

const LONGEST_SHOWN = 3;

/** The first figure that a seat is ranked by. */
const TIER = { out: 0, stillIn: 1, goodCall: 2 };

export function gridSummaries(state: State, { isWord }: Context): GridSummary[] {
  return lastLayouts(state).map((layout, index) => {
    const { shortestWord } = itemAt(state.setup.seats, index);
    const { good, bad } = judge(layout, (faces) => isWord(faces) || state.acceptedWords.includes(faces.join('')));
    const placed = placedCount(layout);
    return {
      placed,
      unplaced: tilesOf(layout).length - placed,
      wordCount: good.length + bad.length,
      longest: good
        .filter(({ tiles }) => tiles.length >= shortestWord)
        .sort((a, b) => b.tiles.length - a.tiles.length)
        .slice(0, LONGEST_SHOWN),
      bad,
    };
  });
}

export function end(state: State, ending: Ending, context: Context): GameEnded {
  const summaries = gridSummaries(state, context);
  const ranked = standingsOf(
    state.setup.seats.map((_, seat) => {
      const summary = itemAt(summaries, areaIndex(state, seat));
      return { seat, score: summary.placed, rankBy: rankFigures(state, ending, seat, summary) };
    }),
  );
  const standings = hasWinner(state, ending, summaries) ? ranked : withNoWinner(ranked);
  return { type: 'ended', time: context.now, ending, tallies: summaries, standings };
}

/** A stalemate is won only by something that was laid: a good word, or where tiles are counted, a placed tile. */
function hasWinner(state: State, ending: Ending, summaries: readonly GridSummary[]): boolean {
  if (ending !== 'stalemate') return ending !== 'stopped' && ending !== 'nobody-left';
  return stillIn(state)
    .map((seat) => itemAt(summaries, seat))
    .some(({ longest, placed }) => (state.setup.rules.stalemate === 'longest-word' ? longest.length : placed) > 0);
}

function rankFigures(state: State, ending: Ending, seat: Seat, { longest, unplaced }: GridSummary): number[] {
  if (!isIn(state, seat)) return [TIER.out];
  const { stalemate, tie } = state.setup.rules;
  const lengths = tieBreakLengths(longest.map(({ tiles }) => tiles.length));
  if (ending === 'stalemate') return [TIER.stillIn, stalemate === 'fewest-unplaced' ? -unplaced : 0, ...lengths];

  const place = state.calls.findIndex((call) => call.seat === seat && disputedWords(state, call).length === 0);
  if (place < 0) return [TIER.stillIn, -unplaced];
  return tie === 'first-call' ? [TIER.goodCall, -place] : [TIER.goodCall, ...lengths];
}

/** A tie goes to the longest word, then the next longest, and is then shared. */
export const LONGEST_COMPARED = 2;

/** What a grid brings to a tie, from the lengths of its good words. */
export function tieBreakLengths(lengths: readonly number[]): number[] {
  return lengths.toSorted((a, b) => b - a).slice(0, LONGEST_COMPARED);
}
