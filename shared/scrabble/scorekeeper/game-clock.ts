// A game clock by itself, as plain data. The scorekeeper's state is one, and a page can keep one with no sheet.
import { itemAt } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import { clockTime, gameTimeLeft, timeUsedAt, type Clocks } from '../clock.ts';
import type { Timer } from '../model.ts';

/** A press this soon after the clock was passed is taken for a second press for the same turn. */
const REPEAT_PRESS_MS = 1000;

export interface Clock extends Clocks {
  /** `null` while the clock runs. */
  readonly stoppedAt: number | null;
  /** When the end of a turn passed the clock, if that is how this turn began. */
  readonly passedAt: number | null;
  /** The clock passes over a player who owes a turn. */
  readonly turnsOwed: readonly number[];
}

export function newClock(timers: readonly Timer[]): Clock {
  const zeros = timers.map(() => 0);
  const setup = { seats: timers.map((timer) => ({ timer })) };
  return {
    setup,
    phase: 'playing',
    toMove: 0,
    since: 0,
    timeUsed: zeros,
    stoppedAt: 0,
    passedAt: null,
    turnsOwed: zeros,
  };
}

export function running<Kept extends Clock>(clock: Kept, now: number): Kept {
  return { ...clock, since: clock.since + now - clockTime(clock, now), stoppedAt: null };
}

export function stopped<Kept extends Clock>(clock: Kept, now: number): Kept {
  return { ...clock, stoppedAt: clockTime(clock, now) };
}

/** Charges the turn so far to its player, and begins another. */
export function handedTo<Kept extends Clock>(clock: Kept, seat: Seat, now: number): Kept {
  return { ...clock, toMove: seat, since: clockTime(clock, now), timeUsed: timeUsedAt(clock, now), passedAt: null };
}

/**
 * A seat's turn is over. A second press for one turn gives the same clock back: it names the old player, or, if its
 * screen has caught up, the new one too soon. Only a `shared` control, which all the players use, can do the second.
 */
export function pressed<Kept extends Clock>(clock: Kept, seat: Seat, now: number, shared = false): Kept {
  const { toMove, stoppedAt, passedAt } = clock;
  const isTooSoon = stoppedAt === null && passedAt !== null && now - passedAt < REPEAT_PRESS_MS;
  if (seat !== toMove || (shared && isTooSoon)) return clock;
  return { ...running(handedTo(clock, seatToPlayAfter(clock), now), now), passedAt: now };
}

function seatToPlayAfter({ toMove, turnsOwed }: Clock): Seat {
  const round = turnsOwed.map((_, count) => (toMove + 1 + count) % turnsOwed.length);
  return round.find((seat) => turnsOwed[seat] === 0) ?? itemAt(round, 0);
}

/** Nothing if the seat has no time to set: it has no timer, or a turn limit and not the turn. */
export function withTimeLeft<Kept extends Clock>(clock: Kept, seat: Seat, left: number, now: number): Kept | undefined {
  const { timer } = itemAt(clock.setup.seats, seat);
  if (timer.kind === 'turn' && seat === clock.toMove) {
    return { ...clock, since: clockTime(clock, now) + left - timer.seconds * 1000 };
  }
  const shown = gameTimeLeft(timer, itemAt(timeUsedAt(clock, now), seat));
  if (shown === undefined) return undefined;
  return { ...clock, timeUsed: clock.timeUsed.with(seat, itemAt(clock.timeUsed, seat) + shown - left) };
}
