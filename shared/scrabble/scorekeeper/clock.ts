// The clock is passed at the board, and the sheet catches up when it can.
import { itemAt } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Decision, type Seat } from '../../core/game.ts';
import { clockTime, gameTimeLeft, timeUsedAt } from '../clock.ts';
import type { CommandOf } from './schemas.ts';
import { seatNext, seatOut } from './sheet.ts';
import { toEnter, type ClockReading, type Event, type Refusal, type State } from './state.ts';

type ClockCommand = CommandOf<'start-clock' | 'stop-clock' | 'pass-clock' | 'give-clock' | 'set-clock'>;

export function decideClock(state: State, command: ClockCommand, now: number): Decision<Event, Refusal> {
  const { length } = state.setup.seats;
  if (command.type === 'give-clock') {
    // Before the first turn, this is how the table says who starts.
    const unentered = state.turns.length === 0 ? 0 : (command.seat + length - toEnter(state)) % length;
    return accept(...changes(state, { ...handedTo(state, command.seat, now), unentered }));
  }
  if (state.setup.seats.every(({ timer }) => timer.kind === 'off')) return refuse({ code: 'no-clock' });

  switch (command.type) {
    case 'start-clock':
      return accept(...changes(state, running(state, now)));
    case 'stop-clock':
      return accept(...stopClock(state, now));
    case 'set-clock':
      return setClock(state, command.seat, command.left, now);
    case 'pass-clock': {
      // A second press, or one that follows the entry of the turn, finds the clock passed already.
      if (command.seat !== state.toMove) return accept();
      const passed = running(handedTo(state, seatToPlayAfter(state), now), now);
      return accept(...changes(state, { ...passed, unentered: state.unentered + 1 }));
    }
  }
}

export function stopClock(state: State, now: number): Event[] {
  return changes(state, stopped(state, now));
}

/** The entry of a turn passes the clock if nobody has. It never starts one, but the last tile stops it. */
export function syncClockToSheet(before: State, state: State, entered: boolean, now: number): Event[] {
  const unentered = Math.max(0, state.unentered - Number(entered));
  const next = seatNext(state.setup, state.turns) ?? before.turns[0]?.seat ?? state.toMove;
  const moves = unentered === 0 && (next !== state.toMove || (entered && state.unentered === 0));
  const after = { ...(moves ? handedTo(state, next, now) : state), unentered };
  return changes(state, entered && seatOut(state.setup, state.turns) !== null ? stopped(after, now) : after);
}

/** Charges the turn so far to its player, and begins another. */
export function handedTo(state: State, seat: Seat, now: number): State {
  return { ...state, toMove: seat, since: clockTime(state, now), timeUsed: timeUsedAt(state, now) };
}

export function stopped(state: State, now: number): State {
  return { ...state, stoppedAt: clockTime(state, now) };
}

function running(state: State, now: number): State {
  return { ...state, since: state.since + now - clockTime(state, now), stoppedAt: null };
}

function seatToPlayAfter({ toMove, turnsOwed }: State): Seat {
  const round = turnsOwed.map((_, count) => (toMove + 1 + count) % turnsOwed.length);
  return round.find((seat) => turnsOwed[seat] === 0) ?? itemAt(round, 0);
}

function setClock(state: State, seat: Seat, left: number, now: number): Decision<Event, Refusal> {
  const { timer } = itemAt(state.setup.seats, seat);
  if (timer.kind === 'turn' && seat === state.toMove) {
    return accept(...changes(state, { ...state, since: clockTime(state, now) + left - timer.seconds * 1000 }));
  }
  const shown = gameTimeLeft(timer, itemAt(timeUsedAt(state, now), seat));
  if (shown === undefined) return refuse({ code: 'no-clock' });
  const timeUsed = state.timeUsed.with(seat, itemAt(state.timeUsed, seat) + shown - left);
  return accept(...changes(state, { ...state, timeUsed }));
}

export function clockEvent({ toMove, since, timeUsed, stoppedAt, unentered }: ClockReading): Event {
  return { type: 'clocked', reading: { toMove, since, timeUsed, stoppedAt, unentered } };
}

function changes(before: State, after: State): Event[] {
  const event = clockEvent(after);
  return JSON.stringify(event) === JSON.stringify(clockEvent(before)) ? [] : [event];
}
