import { itemAt } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import type { Timer } from './model.ts';
import type { View } from './schemas.ts';

const MINUTE = 60_000;
const POINTS_PER_MINUTE_OVER = 10;

/** A state and a view both have these, so the page reads the clocks as the host does. */
type Clocks = Pick<View, 'setup' | 'phase' | 'toMove' | 'since' | 'timeUsed' | 'stoppedAt'>;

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

/** Ten points off for each started minute over. */
export function overtimePoints(timer: Timer, used: number): number {
  const left = gameTimeLeft(timer, used) ?? 0;
  return left < 0 ? Math.floor(left / MINUTE) * POINTS_PER_MINUTE_OVER : 0;
}
