import type { Seat, Standing } from './game.ts';

interface Contender {
  readonly seat: Seat;
  readonly score: number;
  /** Compared in order, higher first: the first figure decides, and each later one breaks a tie. */
  readonly rankBy: readonly number[];
}

/** Positive when `a` is ahead. A missing figure counts as 0. */
function compareFigures(a: readonly number[], b: readonly number[]): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const lead = (a[index] ?? 0) - (b[index] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Winners first. Seats with equal figures share a rank. */
export function standingsOf(contenders: readonly Contender[]): Standing[] {
  return contenders
    .map(({ seat, score, rankBy }) => ({
      seat,
      rank: 1 + contenders.filter((other) => compareFigures(other.rankBy, rankBy) > 0).length,
      score,
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** For a game that nobody won: the order stands, and first place stays empty. */
export function withNoWinner(standings: readonly Standing[]): Standing[] {
  return standings.map((standing) => ({ ...standing, rank: standing.rank + 1 }));
}
