// The clock is passed at the board, and the sheet catches up when it can.
import { refuse } from '../../base/result.ts';
import { accept, type Decision } from '../../core/game.ts';
import { handedTo, pressed, running, stopped, withTimeLeft } from './game-clock.ts';
import type { CommandOf } from './schemas.ts';
import { seatNext, seatOut, turnsTaken } from './sheet.ts';
import { toEnter, type ClockReading, type Event, type Refusal, type State } from './state.ts';

export type ClockCommand = CommandOf<'start-clock' | 'stop-clock' | 'pass-clock' | 'give-clock' | 'set-clock'>;

export function decideClock(state: State, command: ClockCommand, now: number): Decision<Event, Refusal> {
  const { length } = state.setup.seats;
  if (command.type === 'give-clock') {
    // Before the first turn, this is how the table says who starts.
    const unentered = state.turns.length === 0 ? 0 : (command.seat + length - toEnter(state)) % length;
    return accept(...changes(state, { ...handedTo(state, command.seat, now), unentered, awaitsEntry: false }));
  }
  if (!hasClock(state)) return refuse({ code: 'no-clock' });

  switch (command.type) {
    case 'start-clock':
      return accept(...changes(state, running(state, now)));
    case 'stop-clock':
      return accept(...stopClock(state, now));
    case 'set-clock': {
      const set = withTimeLeft(state, command.seat, command.left, now);
      return set ? accept(...changes(state, set)) : refuse({ code: 'no-clock' });
    }
    case 'pass-clock': {
      const passed = pressed(state, command.seat, now, command.shared);
      return passed === state ? accept() : accept(clockEvent(withTurnsToEnter(passed, 1)));
    }
  }
}

/**
 * After a press the clock is rightly ahead of the sheet, and at a table that enters nothing it stays so. The two
 * disagree only once the sheet has had its entry.
 */
export function clockDisagrees(state: State): boolean {
  return hasClock(state) && !state.result && !state.awaitsEntry && state.toMove !== toEnter(state);
}

export function stopClock(state: State, now: number): Event[] {
  return changes(state, stopped(state, now));
}

/** Stopped, with the last turn charged to its player. */
export function clockAtEnd(state: State, now: number): Event {
  return clockEvent(stopped(handedTo(state, state.toMove, now), now));
}

/** The entry of a turn passes the clock if nobody has. It never starts one, but the last tile stops it. */
export function clockAfterEntry(state: State, now: number, turns: number): Event[] {
  const next = toEnter(state);
  const counted = { ...state, unentered: Math.max(0, state.unentered - turns), awaitsEntry: false };
  const passed =
    state.unentered < turns ? { ...handedTo(counted, next, now), passedAt: now } : inStep(counted, next, now);
  return changes(state, seatOut(state.setup, state.turns) === null ? passed : stopped(passed, now));
}

/** The turn was played and the clock pressed for it, so only its entry is wanted again. */
export function clockAfterEntryUndone(state: State, turns: number): Event[] {
  return [clockEvent(withTurnsToEnter(state, turns))];
}

/** A correction that changes whose turn it is has found, or given up, a turn that the clock was pressed for. */
export function clockAfterCorrection(before: State, state: State, now: number): Event[] {
  const next = seatNext(state.setup, state.turns);
  const counts = state.unentered > 0 && next !== seatNext(before.setup, before.turns);
  const gained = counts ? turnsTaken(state.turns) - turnsTaken(before.turns) : 0;
  const counted = { ...state, unentered: Math.max(0, state.unentered - gained) };
  const first = before.turns.find(({ type }) => type !== 'adjusted');
  return changes(state, inStep(counted, next ?? first?.seat ?? state.toMove, now));
}

/** With no turn left to enter, the clock belongs to whoever the sheet says is next. */
function inStep(state: State, next: number, now: number): State {
  return state.unentered === 0 && next !== state.toMove ? handedTo(state, next, now) : state;
}

function withTurnsToEnter(state: State, turns: number): State {
  return { ...state, unentered: state.unentered + turns, awaitsEntry: true };
}

function hasClock({ setup }: State): boolean {
  return setup.seats.some(({ timer }) => timer.kind !== 'off');
}

export function clockEvent(reading: ClockReading): Event {
  const { toMove, since, timeUsed, stoppedAt, unentered, passedAt, awaitsEntry } = reading;
  return { type: 'clocked', reading: { toMove, since, timeUsed, stoppedAt, unentered, passedAt, awaitsEntry } };
}

function changes(before: State, after: State): Event[] {
  const event = clockEvent(after);
  return JSON.stringify(event) === JSON.stringify(clockEvent(before)) ? [] : [event];
}
