// The chance to win a game of two between equally strong players. `scripts/training/check-win-chances.ts` sets it
// beside the results of fresh games, and shows how far the constants are out.
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import type { Position } from './position.ts';

/** What it costs that the opponent moves next, in points. */
const COST_OF_TURN = 26;
/** How far the final spread strays from what was expected, in points squared: with the bag empty, and for each tile in it. */
const VARIANCE = { empty: 1550, aTile: 85 };
/** What a tile scores on average. It matters only where one seat's plays are multiplied more than the other's. */
const POINTS_A_TILE = 8;
/** At 1.7 the logistic curve would match the normal distribution. Games turn round a little more often than that. */
const LOGISTIC_SCALE = 1.6;

export interface Outlook {
  /** From 0 to 1. A draw counts as half a win. */
  readonly winChance: number;
  /** What the mover gains on the opponent from here to the end, in points. */
  readonly spread: number;
}

/** The mover had a `lead`, has since made a `gain`, the value of the leave included, and left so many in the bag. */
export function outlookAfter(
  { multiplier, nextMultiplier }: Pick<Position, 'multiplier' | 'nextMultiplier'>,
  { lead, gain, bagSize }: { readonly lead: number; readonly gain: number; readonly bagSize: number },
): Outlook {
  const handicap = (multiplier - nextMultiplier) * POINTS_A_TILE * (bagSize / 2 + RACK_SIZE);
  const spread = gain - COST_OF_TURN + handicap;
  return { winChance: chanceAbove(lead + spread, Math.sqrt(VARIANCE.empty + VARIANCE.aTile * bagSize)), spread };
}

/** The chance of a final lead above 0, if `lead` is expected, with a standard deviation of `doubt`. A draw is half. */
export function chanceAbove(lead: number, doubt: number): number {
  return lead === 0 ? 0.5 : 1 / (1 + Math.exp((-LOGISTIC_SCALE * lead) / doubt));
}
