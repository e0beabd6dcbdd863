import { itemAt } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import type { Setup, Timer } from './model.ts';
import type { View } from './schemas.ts';

const MINUTE = 60_000;
const POINTS_PER_MINUTE_OVER = 10;

/** How far over a game clock may run where the rules have a forfeit. */
export const FORFEIT_MS = 10 * MINUTE;

/** What a forfeit costs: the overtime up to that moment. */
export const FORFEIT_POINTS = -100;

/** A state and a view both have these, so the page reads the clocks as the host does. */
export interface Clocks extends Pick<View, 'phase' | 'toMove' | 'since' | 'timeUsed' | 'stoppedAt'> {
  readonly setup: { readonly seats: readonly { readonly timer: Timer }[] };
}

type RuledClocks = Clocks & { readonly setup: Pick<Setup, 'rules'> };

/** The moment that the clocks show: now, unless they are stopped. */
export function clockTime({ stoppedAt }: Clocks, now: number): number {
  return stoppedAt ?? now;
}

/** Each seat's time so far. The clocks stop when the last tile goes down. */
export function timeUsedAt(clocks: Clocks, now: number): number[] {
  const { phase, toMove, since, timeUsed } = clocks;
  return timeUsed.map((used, seat) =>
    phase === 'playing' && seat === toMove ? used + clockTime(clocks, now) - since : used,
  );
}

/** When a seat that the game is waiting for runs out of time, if it has a turn limit. */
export function turnDeadline({ setup, since }: Clocks, seat: Seat): number | undefined {
  const { timer } = itemAt(setup.seats, seat);
  return timer.kind === 'turn' ? since + timer.seconds * 1000 : undefined;
}

/** What is left on a game clock: negative in overtime. */
export function gameTimeLeft(timer: Timer, used: number): number | undefined {
  return timer.kind === 'game' ? timer.minutes * MINUTE - used : undefined;
}

/** When the player whose clock is running forfeits, if the rules have a forfeit. */
export function forfeitDeadline(clocks: RuledClocks): number | undefined {
  const { phase, toMove, since, timeUsed, stoppedAt = null } = clocks;
  const left = timeToForfeit(clocks, toMove, itemAt(timeUsed, toMove));
  return phase === 'playing' && stoppedAt === null && left !== undefined ? since + left : undefined;
}

/** A seat whose clock shows a forfeit, whether or not it is running. */
export function seatToForfeit(clocks: RuledClocks, now: number): Seat | undefined {
  const seat = timeUsedAt(clocks, now).findIndex(
    (used, other) => (timeToForfeit(clocks, other, used) ?? Infinity) <= 0,
  );
  return seat < 0 ? undefined : seat;
}

function timeToForfeit({ setup }: RuledClocks, seat: Seat, used: number): number | undefined {
  const left = gameTimeLeft(itemAt(setup.seats, seat).timer, used);
  return setup.rules.forfeitOnTime && left !== undefined ? left + FORFEIT_MS : undefined;
}

/** Ten points off for each started minute over. */
export function overtimePoints(timer: Timer, used: number): number {
  const left = gameTimeLeft(timer, used) ?? 0;
  return left < 0 ? Math.floor(left / MINUTE) * POINTS_PER_MINUTE_OVER : 0;
}
