import { z } from 'zod';
import type { Company } from '../core/stats.ts';
import { isKind, type Kind, type Replay } from '../games.ts';
import type { TableId } from './views.ts';

const id = z.int().min(1);

/** Milliseconds since 1970. The page works out where its own days begin and end. */
const moment = z.int();

export const historyQuestion = z.discriminatedUnion('about', [
  z.object({
    about: z.literal('games'),
    person: id.optional(),
    kind: z.custom<Kind>(isKind).optional(),
    since: moment.optional(),
    /** Games that were last played before this moment, or at it with a lower id. */
    before: z.object({ playedAt: moment, id: z.int() }).optional(),
  }),
  z.object({ about: z.literal('replay'), table: id }),
  z.object({ about: z.literal('players') }),
  z.object({ about: z.literal('statistics'), person: id }),
  z.object({ about: z.literal('hall-of-fame') }),
]);

export type HistoryQuestion = z.infer<typeof historyQuestion>;
export type GamesQuestion = Extract<HistoryQuestion, { about: 'games' }>;
export type GamesCursor = NonNullable<GamesQuestion['before']>;

export const HISTORY_SIZES = { page: 20, records: 5, trend: 30, rivals: 50 } as const;

/** A saved person, as they are called today. */
export interface Player {
  readonly person: number;
  readonly name: string;
  readonly colour: number;
}

export interface GameSeat {
  /** `null` for a computer, a stranger in an opened record, and somebody who has been deleted. */
  readonly person: number | null;
  readonly name: string;
  readonly colour: number;
  readonly computer: string | null;
  readonly score: number | null;
  /** `null` until the end. */
  readonly rank: number | null;
  readonly assisted: boolean;
}

/** A game as history lists it. All of it is public, even while the game goes on. */
export interface GameListing {
  readonly id: TableId;
  readonly kind: Kind;
  readonly way: string | null;
  readonly company: Company;
  /** Set for a game that was opened from a record. */
  readonly source: { readonly title: string | null } | null;
  /** The quickest finished round, where the stopwatch is the opponent. */
  readonly time: number | null;
  readonly finished: boolean;
  readonly playedAt: number;
  readonly seats: readonly GameSeat[];
}

/** One person's finished games of one kind, in one kind of company. */
export interface Totals {
  readonly kind: Kind;
  readonly company: Company;
  readonly games: number;
  readonly wins: number;
  /** Of the wins, those that a rival shared. */
  readonly sharedWins: number;
  readonly assisted: number;
  /** The final scores, added up. */
  readonly score: number;
  readonly turns: number;
  readonly turnPoints: number;
  readonly bonuses: number;
}

/** Who finished ahead of whom. A computer is known by its level. */
export interface HeadToHead {
  readonly rival: Player | { readonly level: string };
  readonly kind: Kind;
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

export interface DatedValue {
  readonly table: TableId;
  readonly playedAt: number;
  readonly value: number;
}

export interface Contest<Entry> {
  readonly contest: string;
  readonly entries: readonly Entry[];
}

/** Best first. Of equals, the earlier holds the place. */
export type Records = Contest<DatedValue & { readonly player: Player; readonly word: string | null }>;

/** The latest results, oldest first. */
export type Trend = Contest<DatedValue>;

export interface Statistics {
  readonly player: Player;
  readonly totals: readonly Totals[];
  readonly rivals: readonly HeadToHead[];
  readonly records: readonly Records[];
  readonly trends: readonly Trend[];
}

/** Wins are those against rivals. */
export type PlayerSummary = Player & { readonly games: number; readonly contested: number; readonly wins: number };

export interface HistoryAnswers {
  /** Latest first. `older` asks for the next page, if there is one. */
  readonly games: { readonly games: readonly GameListing[]; readonly older: GamesCursor | null };
  readonly replay: { readonly game: GameListing; readonly replay: Replay };
  readonly players: readonly PlayerSummary[];
  readonly statistics: Statistics;
  readonly 'hall-of-fame': readonly Records[];
}
