import * as z from 'zod/mini';
import { intBetween, listOf, text, type Infer } from '../base/schemas.ts';
import { bySeat, seat } from '../core/schemas.ts';
import { COMPANIES } from '../core/stats.ts';
import { kindSchema, replaySchema } from '../game-schemas.ts';
import { colourSchema, avatarSchema } from './views.ts';

export const HISTORY_SIZES = { page: 20, records: 5, trend: 30, rivals: 50 } as const;

const MAX_PLAYERS = 2000;
const MAX_CATEGORIES = 100;

const id = z.int().check(z.gte(1));

export const historyQuestionSchema = z.discriminatedUnion('about', [
  z.object({
    about: z.literal('games'),
    person: z.optional(id),
    kind: z.optional(kindSchema),
    /** Milliseconds since 1970. The client works out where its own days begin and end. */
    since: z.optional(z.int()),
    /** Games that were last played before this moment, or at it with a lower id. */
    before: z.optional(z.object({ playedAt: z.int(), id: z.int() })),
  }),
  z.object({ about: z.literal('replay'), table: id }),
  z.object({ about: z.literal('players') }),
  z.object({ about: z.literal('statistics'), person: id }),
  z.object({ about: z.literal('hall-of-fame') }),
]);
export type HistoryQuestion = z.infer<typeof historyQuestionSchema>;
export type GamesQuestion = Extract<HistoryQuestion, { about: 'games' }>;
export type GamesCursor = NonNullable<GamesQuestion['before']>;

const count = z.int();
const company = z.enum(COMPANIES);

/** As far as a `Date` reaches. */
const playedAt = intBetween(-8.64e15, 8.64e15);

const player = z.object({ person: z.int(), name: text, colour: colourSchema, avatar: avatarSchema });
/** A saved person, as they are called today. */
export type Player = Infer<typeof player>;

const playerSummary = z.extend(player, {
  games: count,
  /** The games against rivals. Only those can be won. */
  contested: count,
  wins: count,
});
export type PlayerSummary = Infer<typeof playerSummary>;

const gameSeat = z.extend(player, {
  /** `null` for a computer, a stranger in an opened record, and somebody who has been deleted. */
  person: z.nullable(z.int()),
  computer: z.nullable(text),
  score: z.nullable(z.number()),
  /** `null` until the end. */
  rank: z.nullable(z.int()),
  assisted: z.boolean(),
});
export type GameSeat = Infer<typeof gameSeat>;

export const gameListingSchema = z.object({
  id: z.int(),
  kind: kindSchema,
  way: z.nullable(text),
  company,
  /** Set for a game that was opened from a record. */
  source: z.nullable(z.object({ title: z.nullable(text) })),
  /** The quickest finished round, where the stopwatch is the opponent. */
  time: z.nullable(z.number()),
  /** The seats that gave up. The first release did not list them. */
  resigned: z.optional(bySeat(seat)),
  finished: z.boolean(),
  playedAt,
  seats: bySeat(gameSeat),
});
/** A game as history lists it. All of it is public, even while the game goes on. */
export type GameListing = Infer<typeof gameListingSchema>;

const totals = z.object({
  kind: kindSchema,
  company,
  /** Set where these games were not standard ones, and are added up apart. */
  way: z.optional(text),
  games: count,
  wins: count,
  /** Of the wins, those that a rival shared. */
  sharedWins: count,
  assisted: count,
  /** The final scores, added up. */
  score: z.number(),
  turns: count,
  turnPoints: z.number(),
  bonuses: count,
});
/** One person's finished games of one kind, in one kind of company. */
export type Totals = Infer<typeof totals>;

const headToHead = z.object({
  /** A computer is known by its level. */
  rival: z.union([player, z.object({ level: text })]),
  kind: kindSchema,
  ahead: count,
  level: count,
  behind: count,
});
/** How often a person finished ahead of, level with and behind one rival. */
export type HeadToHead = Infer<typeof headToHead>;

const datedValue = z.object({ table: z.int(), playedAt, value: z.number() });
export type DatedValue = Infer<typeof datedValue>;

const records = z.object({
  /** The records' category. */
  contest: text,
  /** Best first. Of equals, the earlier holds the place. */
  entries: listOf(z.extend(datedValue, { player, word: z.nullable(text) }), HISTORY_SIZES.records),
});
export type Records = Infer<typeof records>;

const trend = z.object({ contest: text, entries: listOf(datedValue, HISTORY_SIZES.trend) });
/** The latest results in one category, oldest first. */
export type Trend = Infer<typeof trend>;

const statistics = z.object({
  player,
  totals: listOf(totals, 20),
  rivals: listOf(headToHead, HISTORY_SIZES.rivals),
  records: listOf(records, MAX_CATEGORIES),
  trends: listOf(trend, MAX_CATEGORIES),
});
export type Statistics = Infer<typeof statistics>;

export const HISTORY_ANSWERS = {
  games: z.object({
    /** Latest first. */
    games: listOf(gameListingSchema, HISTORY_SIZES.page),
    /** The `before` that asks for the next page, if there is one. */
    older: z.nullable(z.object({ playedAt, id: z.int() })),
  }),
  replay: z.object({ game: gameListingSchema, replay: replaySchema }),
  players: listOf(playerSummary, MAX_PLAYERS),
  statistics,
  'hall-of-fame': listOf(records, MAX_CATEGORIES),
};
export type HistoryAnswers = { readonly [About in HistoryQuestion['about']]: Infer<(typeof HISTORY_ANSWERS)[About]> };
