import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { clockTime, gameTimeLeft, overtimePoints, timeUsedAt, type Clocks } from '../../../shared/scrabble/clock.ts';

/** What one player's clock shows. */
export interface Reading {
  /** Negative in overtime. A turn limit stops at 0, and is whole while it is another's turn. */
  readonly left: number;
  /** The part of the allowed time that is left, from 0 to 1. */
  readonly share: number;
  /** The points that overtime has cost so far: 0 or less. */
  readonly penalty: number;
  readonly canBeSet: boolean;
}

/** Nothing for a player with no timer. */
export function readingOf(clocks: Clocks, seat: Seat, now: number): Reading | undefined {
  const { timer } = itemAt(clocks.setup.seats, seat);
  if (timer.kind === 'off') return undefined;
  if (timer.kind === 'turn') {
    const isToMove = seat === clocks.toMove;
    const allowed = timer.seconds * 1000;
    const left = isToMove ? Math.max(allowed + clocks.since - clockTime(clocks, now), 0) : allowed;
    return { left, share: shareOf(left, allowed), penalty: 0, canBeSet: isToMove };
  }
  const used = itemAt(timeUsedAt(clocks, now), seat);
  const left = gameTimeLeft(timer, used) ?? 0;
  return { left, share: shareOf(left, left + used), penalty: overtimePoints(timer, used), canBeSet: true };
}

function shareOf(left: number, allowed: number): number {
  return Math.min(Math.max(left / allowed, 0), 1);
}

/** "12:30", "12.30", "12" or "-0:45", in milliseconds. */
export function parseTimeLeft(text: string): number | undefined {
  const [, minus, minutes, seconds = '0'] = /^\s*([-−])?(\d{1,3})(?:[:.]([0-5]\d))?\s*$/.exec(text) ?? [];
  return minutes === undefined ? undefined : (minus ? -1000 : 1000) * (60 * Number(minutes) + Number(seconds));
}
