import { itemAt, sum } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';

/** A mean, and its 95% interval once there are two pairs of games. */
export interface Estimate {
  readonly mean: number;
  readonly interval: readonly [number, number] | null;
}

export interface MatchResult {
  readonly games: number;
  /** A game that ends level on points is half a win each. */
  readonly wins: readonly [number, number];
  readonly meanScores: readonly [number, number];
  /** The first player's share of the wins, from 0 to 1, and its lead in points. */
  readonly share: Estimate;
  readonly spread: Estimate;
}

/** From each game's final scores, in the order played. */
export function matchResult(scores: readonly (readonly number[])[]): MatchResult {
  const games = scores.length;
  const meanOf = (seat: Seat): number => sum(scores.map((game) => itemAt(game, seat))) / games;
  const spreads = scores.map((game) => itemAt(game, 0) - itemAt(game, 1));
  const points = spreads.map((spread) => (Math.sign(spread) + 1) / 2);
  return {
    games,
    wins: [sum(points), games - sum(points)],
    meanScores: [meanOf(0), meanOf(1)],
    share: estimate(points, 0, 1),
    spread: estimate(spreads, -Infinity, Infinity),
  };
}

/** The two games of a pair begin with the same tiles, so it is pairs that are independent, not games. */
function estimate(values: readonly number[], least: number, most: number): Estimate {
  const mean = sum(values) / values.length;
  const errors = values.map((value) => value - mean);
  const byPair = errors.flatMap((error, game) => (game % 2 === 0 ? error + (errors[game + 1] ?? 0) : []));
  if (byPair.length < 2) return { mean, interval: null };
  const squares = (sum(byPair.map((error) => error ** 2)) * byPair.length) / (byPair.length - 1);
  const margin = (1.96 * Math.sqrt(squares)) / values.length;
  return { mean, interval: [Math.max(least, mean - margin), Math.min(most, mean + margin)] };
}
