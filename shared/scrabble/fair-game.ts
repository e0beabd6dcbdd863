// A fair game between unequal players: a handicap for a seat, and a short game. Neither is a standard game.
import type { Seat } from '../core/game.ts';
import type { TileSet } from '../words/tile-sets.ts';
import type { Handicap, Score, Setup } from './model.ts';

/** The names are saved, in history and in the categories of records. */
type Way = 'handicap' | 'short' | 'short-handicap';

/** Half of each letter, rounded up, and one blank. */
export function shortSet({ letters }: TileSet): TileSet {
  return { letters: letters.map((letter) => ({ ...letter, count: Math.ceil(letter.count / 2) })), blanks: 1 };
}

/** Only what makes a difference, so that a standard seat is saved as it always was. */
export function handicapOf({ headStart = 0, multiplier = 1 }: Handicap): Handicap {
  return { ...(headStart > 0 && { headStart }), ...(multiplier > 1 && { multiplier }) };
}

export function hasHandicap(seat: Handicap): boolean {
  return Object.keys(handicapOf(seat)).length > 0;
}

/** `null` for a standard game. */
export function wayOf({ short, seats }: Setup, isHandicapped = seats.some(hasHandicap)): Way | null {
  if (short) return isHandicapped ? 'short-handicap' : 'short';
  return isHandicapped ? 'handicap' : null;
}

export function headStartOf({ seats }: Setup, seat: Seat): number {
  return seats[seat]?.headStart ?? 0;
}

export function multiplierOf({ seats }: Setup, seat: Seat): number {
  return seats[seat]?.multiplier ?? 1;
}

export function multiplied(points: number, multiplier: number): number {
  return Math.ceil(points * multiplier);
}

/** A play's score as it counts for a seat. The whole of it is multiplied, the bonus included. */
export function countedFor(setup: Setup, seat: Seat, score: Score): Score {
  const by = multiplierOf(setup, seat);
  return by === 1 ? score : { ...score, total: multiplied(score.total, by), multiplied: { by, from: score.total } };
}
