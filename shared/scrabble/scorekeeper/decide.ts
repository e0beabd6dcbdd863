import { sameData } from '../../base/json.ts';
import { itemAt, without } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import { allTiles } from '../../words/tile-sets.ts';
import { forfeitDeadline, seatToForfeit } from '../clock.ts';
import { end, endWith, forfeitBy, forfeiterOf, isAtStandstill } from '../ending.ts';
import type { Ending, GameEnded } from '../model.ts';
import { stillIn } from '../state.ts';
import { clockAtEnd, clockEvent, decideClock } from './clock.ts';
import { challenge, enter, revise } from './revision.ts';
import type { Command, CommandOf } from './schemas.ts';
import { gapsIn, tileCounts, tilesOffBoard } from './sheet.ts';
import { apply, withSheet, type Event, type Refusal, type State, type Warning } from './state.ts';
import { transcribe } from './transcription.ts';
import { undoOrRedo } from './undo.ts';

type Decided = Decision<Event, Refusal>;
type Racks = readonly (readonly Face[])[];

/** Anyone may enter anything, so a command names its own seats and the actor's is not looked at. */
export function decide(state: State, actor: Actor, command: Command, context: Context): Decided {
  if (command.type === 'start') {
    if (actor.kind !== 'host' || state.phase !== 'waiting') return refuse({ code: 'not-yours-to-do' });
    return accept(clockEvent({ ...state, toMove: state.setup.starter ?? 0 }));
  }
  if (state.phase === 'waiting') return refuse({ code: 'not-in-play' });
  if ('turn' in command && command.turn !== state.turn) return refuse({ code: 'sheet-changed' });
  if ((seatIn(command) ?? 0) >= state.setup.seats.length) return refuse({ code: 'no-such-seat' });

  switch (command.type) {
    case 'enter':
      return enter(state, command, context);
    case 'edit':
    case 'insert':
    case 'remove':
    case 'reassign':
    case 'overrule':
      return revise(state, command, context);
    case 'transcribe':
      return transcribe(state, command, context);
    case 'challenge':
      return challenge(state, command, context);
    case 'undo':
    case 'redo':
      return undoOrRedo(state, command.type, context.now);
    case 'end':
      return finish(state, command, context.now);
    case 'time-up':
      return actor.kind === 'host' ? forfeit(state, context.now) : refuse({ code: 'not-yours-to-do' });
    case 'reopen':
      if (!state.result) return accept();
      return accept<Event>({ type: 'stepped', way: 'do', step: { action: 'reopen' } }, { type: 'resumed' });
    default:
      return state.result ? refuse({ code: 'not-in-play' }) : decideClock(state, command, context.now);
  }
}

/** Only a forfeit happens by itself. A turn limit that runs out is for the table to act on. */
export function due(state: State): Deadline<Command> | undefined {
  const at = forfeitDeadline(state);
  return at === undefined ? undefined : { at, command: { type: 'time-up' } };
}

function seatIn(command: Command): Seat | null | undefined {
  if ('entries' in command) return Math.max(0, ...command.entries.map(({ seat }) => seat));
  if ('by' in command) return command.by;
  if ('out' in command) return command.out;
  return 'seat' in command ? command.seat : undefined;
}

function forfeit(state: State, now: number): Decided {
  if ((forfeitDeadline(state) ?? Infinity) > now) return refuse({ code: 'not-yours-to-do' });
  return accept(...ended(state, forfeitBy(state.toMove), state.racks, now));
}

/** Applies the end rules to the leftover tiles. After the end it does so again, with other tiles. */
function finish(state: State, command: CommandOf<'end'>, now: number): Decided {
  const { setup } = state;
  const { out } = command;
  const racks = setup.seats.map((_, seat) => command.racks[seat] ?? []);
  const set = allTiles(setup.tileSet);
  if (!racks.flat().every((face) => set.includes(face))) return refuse({ code: 'not-a-letter' });
  if (out !== null && racks[out]?.length !== 0) return refuse({ code: 'finisher-has-tiles' });
  const warnings = miscount(state, racks.flat(), out !== null);
  if (warnings.length > 0 && !command.anyway) return refuse({ code: 'warnings', warnings });

  const late = seatToForfeit(state, now) ?? recordedForfeit(state);
  const ending: Ending = out === null ? endingWithNobodyOut(state) : { how: 'went-out', seat: out };
  return accept(...ended(state, late === undefined ? ending : forfeitBy(late), racks, now));
}

/** How a game ended in which nobody went out. */
export function endingWithNobodyOut(state: State): Ending {
  if (stillIn(state).length < 2) return { how: 'resignation' };
  return { how: isAtStandstill(state) ? state.setup.rules.standstill : 'agreed' };
}

function ended(state: State, ending: Ending, racks: Racks, now: number): Event[] {
  const stopping = clockAtEnd(state, now);
  const frozen = apply(withSheet(state, state.turns), stopping);
  const result = withRecordedSums(frozen, end({ ...frozen, racks }, ending, now));
  const isNew = !sameData({ ...result, time: 0 }, { ...state.result, time: 0 });
  return isNew ? [{ type: 'stepped', way: 'do', step: { action: 'end' } }, stopping, result] : [stopping, result];
}

/**
 * An opened record has sums that cannot be worked out again. Its time penalties stand where there is no clock to say
 * otherwise, and its points for the leftovers stand while the same player is out and the same tiles are left.
 */
function withRecordedSums(state: State, result: GameEnded): GameEnded {
  const earlier = state.result ?? state.earlierResult;
  if (!earlier) return result;
  const countedFor = ({ ending, tallies }: GameEnded): unknown => [ending, tallies.map(({ rack }) => rack.toSorted())];
  const isSameCount = sameData(countedFor(earlier), countedFor(result));
  const tallies = result.tallies.map((tally, seat) => {
    const { leftovers, overtime } = itemAt(earlier.tallies, seat);
    return { ...tally, ...(isSameCount && { leftovers }), ...(!hasGameClock(state, seat) && { overtime }) };
  });
  return endWith(state, result.ending, tallies, result.time);
}

function recordedForfeit(state: State): Seat | undefined {
  const earlier = state.result ?? state.earlierResult;
  const seat = earlier ? forfeiterOf(earlier.ending) : undefined;
  return seat === undefined || hasGameClock(state, seat) ? undefined : seat;
}

function hasGameClock({ setup }: State, seat: Seat): boolean {
  return itemAt(setup.seats, seat).timer.kind === 'game';
}

function miscount(state: State, left: readonly Face[], wentOut: boolean): Warning[] {
  const offBoard = tilesOffBoard(state);
  const bagIsEmpty = wentOut || tileCounts(state.setup, state.turns).bagSize === 0;
  const missing = bagIsEmpty && gapsIn(state.turns).length === 0 ? without(offBoard, left) : [];
  const extra = without(left, offBoard);
  return missing.length + extra.length > 0 ? [{ code: 'leftovers-differ', missing, extra }] : [];
}
