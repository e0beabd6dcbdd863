import { itemAt } from '../base/lists.ts';
import { refuse } from '../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../core/game.ts';
import { followedBy, forEachSeat } from './apply.ts';
import { LATE_MOVES_MS, TIE_WINDOW_MS } from './constants.ts';
import { endTurn, expiredHolds, finishTogether, hold, leaveCooperative, release, touchProblem } from './cooperative.ts';
import { autoPeel, deal, dump, gridProblem, isReadyToAutoCall, peel } from './draws.ts';
import { acceptWords, closeCalls, closeReview, concede, end, leaveRace, openCall } from './ending.ts';
import type { Event, Refusal } from './events.ts';
import { changesOf, judge, moveProblem } from './layout.ts';
import type { ExitReason, Move, Word } from './model.ts';
import type { Command } from './schemas.ts';
import { isRace } from './setup.ts';
import { endRound, finishRound, leaveSolitaire } from './solitaire.ts';
import {
  areaOf,
  disputedCalls,
  disputedWords,
  isIn,
  markBadWords,
  nextCall,
  phaseEnd,
  refreshMarks,
  stillIn,
  type State,
} from './state.ts';

export function decide(state: State, actor: Actor, command: Command, context: Context): Decision<Event, Refusal> {
  if (actor.kind === 'host') return forHost(state, command, context);
  if (state.phase === 'waiting' || state.phase === 'ended') return refuse({ code: 'not-in-play' });
  if (!isIn(state, actor.kind === 'seat' ? actor.seat : actor.proposer)) return refuse({ code: 'you-are-out' });
  return actor.kind === 'seat'
    ? forSeat(state, actor.seat, command, context)
    : forTable(state, actor, command, context);
}

export function due(state: State): Deadline<Command> | undefined {
  const times = [phaseEnd(state) ?? [], state.holds.map(({ until }) => until)].flat();
  return times.length > 0 ? { at: Math.min(...times), command: { type: 'time-up' } } : undefined;
}

function forHost(state: State, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'start' && state.phase === 'waiting') return accept(...deal(state, context));
  if (command.type !== 'time-up' || context.now < (due(state)?.at ?? Infinity)) {
    return refuse({ code: 'not-yours-to-do' });
  }
  if (state.phase === 'countdown') return accept({ type: 'split', time: context.now });
  if (state.phase === 'last-calls') return accept(...closeCalls(state, context));
  if (state.phase === 'review') return accept(...closeReview(state, context));
  return accept(...expiredHolds(state, context.now));
}

function forSeat(state: State, seat: Seat, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'leave') return accept(...leave(state, seat, 'left', context));
  if (command.type === 'concede') return concede(state, seat, context);
  if (command.type === 'next-round') {
    return state.phase === 'between-rounds' ? accept(...deal(state, context)) : refuse({ code: 'not-in-play' });
  }
  if (state.phase !== 'playing' && !beatsFreeze(state, seat, command, context.now)) return notPlaying(state);

  const { way } = state.setup.rules;
  switch (command.type) {
    case 'move':
      return move(state, seat, command.tiles, context);
    case 'peel':
      return peel(state, seat, command.peels, context);
    case 'dump':
      return dump(state, seat, command.tile, context);
    case 'bananas':
      return bananas(state, seat, context);
    case 'hint':
      if (!itemAt(state.setup.seats, seat).hints) return refuse({ code: 'no-hints' });
      return accept({ type: 'hinted', seat, step: command.step });
    case 'take-win':
      if (!isRace(way)) return refuse({ code: 'not-in-this-way' });
      return stillIn(state).length > 1 ? refuse({ code: 'rivals-remain' }) : accept(end(state, 'last-player', context));
    case 'give-up':
      return way === 'solitaire' ? accept(...endRound(state, false, context)) : refuse({ code: 'not-in-this-way' });
    case 'hold':
      return hold(state, seat, command.tiles, context);
    case 'end-turn':
      return endTurn(state, command.turn);
    default:
      return refuse({ code: 'not-yours-to-do' });
  }
}

function forTable(
  state: State,
  { proposer, computers = [] }: Extract<Actor, { kind: 'table' }>,
  command: Command,
  context: Context,
): Decision<Event, Refusal> {
  if (command.type === 'accept-words') return acceptWords(state, command.seat, computers, context);
  if (command.type === 'remove') {
    if (command.seat === proposer || !isIn(state, command.seat)) return refuse({ code: 'cannot-remove' });
    return accept(...leave(state, command.seat, 'removed', context));
  }
  if (command.type !== 'stop') return refuse({ code: 'not-yours-to-do' });

  const { way } = state.setup.rules;
  if (way === 'solitaire') return accept(...leaveSolitaire(state, context));
  if (state.phase !== 'playing') return notPlaying(state);
  return accept(end(state, isRace(way) ? 'stalemate' : 'stopped', context));
}

function notPlaying({ calls }: State): Decision<Event, Refusal> {
  return refuse({ code: calls.length > 0 ? 'frozen' : 'not-in-play' });
}

/** After a Bananas, a rival may still tie with it, and the moves that they had already made still land. */
function beatsFreeze({ phase, calls }: State, seat: Seat, { type }: Command, now: number): boolean {
  const [first] = calls;
  if (!first || calls.some((call) => call.seat === seat)) return false;
  if (type === 'move') return now <= first.time + LATE_MOVES_MS;
  return type === 'bananas' && phase === 'last-calls' && now <= first.time + TIE_WINDOW_MS;
}

function bananas(state: State, seat: Seat, context: Context): Decision<Event, Refusal> {
  const call = nextCall(state);
  if (call === null) return refuse({ code: 'not-in-this-way' });
  const problem = gridProblem(state, seat);
  if (problem) return refuse(problem);
  if (call === 'peel') return refuse({ code: 'call-peel' });
  if (isRace(state.setup.rules.way)) return accept(...openCall(state, seat, context));

  // Calling again on words that are already named changes nothing, but still deserves an answer.
  const events = finishRound(state, context);
  return events.length > 0 ? accept(...events) : refuse({ code: 'bad-words', words: areaOf(state, seat).badWords });
}

function leave(state: State, seat: Seat, why: ExitReason, context: Context): Event[] {
  const { way } = state.setup.rules;
  if (way === 'solitaire') return leaveSolitaire(state, context);
  return way === 'cooperative' ? leaveCooperative(state, seat, why, context) : leaveRace(state, seat, why, context);
}

function move(state: State, seat: Seat, placings: Move, context: Context): Decision<Event, Refusal> {
  const { layout } = areaOf(state, seat);
  const named = placings.map(({ tile }) => tile);
  const problem = touchProblem(state, seat, named) ?? moveProblem(layout, placings);
  if (problem) return refuse(problem);

  const released = release(state, seat, named);
  const tiles = changesOf(layout, placings);
  if (tiles.length === 0) return accept(...released);

  const events = followedBy(state, [{ type: 'moved', seat, tiles }, ...released], (moved) =>
    followedBy(moved, refreshMarks(moved, seat, context), (marked) => afterGridChange(marked, seat, context)),
  );
  return accept(...events);
}

/** What follows by itself. In a race that is never Bananas, which is the player's own risk to take. */
function afterGridChange(state: State, seat: Seat, context: Context): Event[] {
  const { way } = state.setup.rules;
  if (way === 'cooperative') return finishTogether(state, seat, context);
  if (nextCall(state) === 'peel') return autoPeel(state, seat, context);
  return way === 'solitaire' && isReadyToAutoCall(state, seat) ? finishRound(state, context) : [];
}

/** A word has been voted in. Its marks go, and a peel, a finish or a call that it alone held up goes through. */
export function rejudge(state: State, context: Context, computers: readonly Seat[] = []): Event[] {
  return forEachSeat(state, (after, seat) => rejudgeSeat(after, seat, computers, context));
}

function rejudgeSeat(state: State, seat: Seat, computers: readonly Seat[], context: Context): readonly Event[] {
  if (state.phase === 'ended') return [];
  const { layout, badWords } = areaOf(state, seat);
  const { bad } = judge(layout, context.isWord);
  const isStillBad = ({ text }: Word): boolean => bad.some((word) => word.text === text);

  const call = disputedCalls(state).find((disputed) => disputed.seat === seat);
  if (call && !disputedWords(state, call).some(isStillBad)) {
    const accepted = acceptWords(state, seat, computers, context);
    if (accepted.ok) return accepted.value;
  }
  if (badWords.every(isStillBad)) return [];
  return followedBy(state, markBadWords(state, seat, badWords.filter(isStillBad)), (after) =>
    after.phase === 'playing' ? afterGridChange(after, seat, context) : [],
  );
}
