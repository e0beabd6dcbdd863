import { itemAt } from '../../shared/base/lists.ts';
import type { Seat } from '../../shared/core/game.ts';
import { clockTime, gameTimeLeft, timeUsedAt, turnDeadline } from '../../shared/scrabble/clock.ts';
import type { View } from '../../shared/scrabble/schemas.ts';

/** With less than this left, a player is warned. */
export const LOW_TIME_MS = 10_000;

/** What a seat's clock shows, if it has one on show. A game clock goes negative in overtime. */
export function timeLeft(game: View, seat: Seat, now: number): number | undefined {
  const { timer } = itemAt(game.setup.seats, seat);
  if (timer.kind === 'game') return gameTimeLeft(timer, itemAt(timeUsedAt(game, now), seat));
  const deadline = game.toAct.includes(seat) ? turnDeadline(game, seat) : undefined;
  return deadline === undefined ? undefined : Math.max(deadline - clockTime(game, now), 0);
}

/** Whether any clock has still to run. */
export function hasClocks({ result, setup }: View): boolean {
  return !result && setup.seats.some(({ timer }) => timer.kind !== 'off');
}
