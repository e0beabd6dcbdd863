// Elo ratings for the computer players, and for a person from their games against them.
import { itemAt, sum } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import type { Ladder } from '../../protocol/practice.ts';
import type { Event } from '../../scrabble/events.ts';
import { LEVEL_IDS, type LevelId } from '../../scrabble/levels.ts';
import type { SeatOptions } from '../../scrabble/model.ts';
import type { SavedGame } from './missed-plays.ts';

/** The share of games that each level wins against the one below. docs/dev/computer-players.md has the matches. */
const BEATS_LEVEL_BELOW: Readonly<Record<LevelId, number>> = {
  beginner: 0.5,
  easy: 0.931,
  casual: 0.959,
  keen: 0.9475,
  strong: 0.851,
  greedy: 0.9445,
  expert: 0.703,
  master: 0.553,
};

const WEAKEST_RATING = 400;
const LOWEST_RATING = 100;
const FIRST_OPPONENT: LevelId = 'casual';
/** A lead of this many points gives odds of ten to one. */
const TENFOLD = 400;
/** The most that one game can move a rating. It falls from the first to the second, so a newcomer soon finds their level. */
const STEP = { first: 600, settled: 120 };

export interface RatedGame {
  readonly level: string;
  /** 1 for a win, a half for a draw. */
  readonly result: 0 | 0.5 | 1;
}

const RUNGS = LEVEL_IDS.map((level, index) => {
  const shares = LEVEL_IDS.slice(0, index + 1).map((lower) => BEATS_LEVEL_BELOW[lower]);
  const above = sum(shares.map((share) => TENFOLD * Math.log10(share / (1 - share))));
  return { level, rating: WEAKEST_RATING + 10 * Math.round(above / 10) };
});

/** The games are in the order in which they ended. The suggested opponent is the nearest in rating. */
export function ladderAfter(played: readonly RatedGame[]): Ladder {
  let rating = itemAt(RUNGS, LEVEL_IDS.indexOf(FIRST_OPPONENT)).rating;
  let change: number | null = null;
  let games = 0;
  for (const { level, result } of played) {
    const rung = RUNGS.find((known) => known.level === level);
    if (!rung) continue;
    const step = Math.max(STEP.settled, STEP.first / (1 + games++ / 2));
    // `+ 0` turns a rounded -0 into 0.
    change = Math.max(Math.round(step * (result - chanceOf(rating, rung.rating))), LOWEST_RATING - rating) + 0;
    rating += change;
  }

  const rungs = RUNGS.map((rung) => {
    const count = (wanted: number): number =>
      played.filter(({ level, result }) => level === rung.level && result === wanted).length;
    return { ...rung, chance: chanceOf(rating, rung.rating), won: count(1), drawn: count(0.5), lost: count(0) };
  });
  const nearest = rungs.toSorted((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));
  return { rating, games, change, suggested: itemAt(nearest, 0).level, rungs };
}

function chanceOf(rating: number, opponent: number): number {
  return 1 / (1 + 10 ** ((opponent - rating) / TENFOLD));
}

/**
 * Whether a game was a real test: no move was taken back, and it was not stopped by agreement, which a player could do
 * while ahead. To resign is to lose, except before one's first move.
 */
export function wasPlayedOut(game: Pick<SavedGame, 'events'>, seat: Seat): boolean {
  const events = game.events as readonly Event[];
  const spoils = (event: Event): boolean =>
    (event.type === 'withdrawn' && event.why === 'take-back') ||
    (event.type === 'ended' && event.ending.how === 'agreed');
  const isOwnMove = (event: Event): boolean =>
    (event.type === 'played' || event.type === 'exchanged' || event.type === 'passed') && event.seat === seat;
  return events.some(isOwnMove) && !events.some(spoils);
}

/** To be laid over a table's options. */
export const STANDARD_GAME = { short: false };

export function withoutHandicap(seatOptions: unknown): unknown {
  const { headStart, multiplier, ...rest } = seatOptions as SeatOptions;
  return rest;
}
