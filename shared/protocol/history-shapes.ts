// For history that comes from another house.
import * as z from 'zod/mini';
import { viewShape as evening } from '../bananagrams/companion/view-shape.ts';
import { MOST_FRAMES } from '../bananagrams/constants.ts';
import { word } from '../bananagrams/view-shape.ts';
import { intBetween, listOf, text } from '../base/schemas.ts';
import { bySeat, face, seat, squareFields } from '../core/schemas.ts';
import { COMPANIES } from '../core/stats.ts';
import { isKind, type Kind } from '../games.ts';
import { MOST_LINES, MOST_TILES } from '../scrabble/scorekeeper/constants.ts';
import { viewShape as sheet } from '../scrabble/scorekeeper/view-shape.ts';
import { viewShape as board } from '../scrabble/view-shape.ts';
import { BUNCH_SIZE } from '../words/tile-sets.ts';
import { HISTORY_SIZES, type GameListing, type HistoryAnswers } from './history.ts';
import { SEAT_COLOURS } from './limits.ts';

const MOST_PEOPLE = 2000;
const MOST_CONTESTS = 100;

const count = z.int();
const kind = z.custom<Kind>(isKind);
const company = z.enum(COMPANIES);
const colour = intBetween(0, SEAT_COLOURS - 1);
/** As far as a `Date` reaches. */
const playedAt = intBetween(-8.64e15, 8.64e15);
const player = { person: z.int(), name: text, colour };
const achievement = { table: z.int(), playedAt, value: z.number() };

export const gameListingSchema: z.ZodMiniType<GameListing> = z.object({
  id: z.int(),
  kind,
  way: z.nullable(text),
  company,
  source: z.nullable(z.object({ title: z.nullable(text) })),
  time: z.nullable(z.number()),
  finished: z.boolean(),
  playedAt,
  seats: bySeat(
    z.object({
      ...player,
      person: z.nullable(z.int()),
      computer: z.nullable(text),
      score: z.nullable(z.number()),
      rank: z.nullable(z.int()),
      assisted: z.boolean(),
    }),
  ),
});

const change = z.object({
  grid: seat,
  laid: listOf(z.object({ id: z.int(), face, ...squareFields }), BUNCH_SIZE),
  lifted: listOf(z.int(), BUNCH_SIZE),
  inHand: count,
});

const frame = z.object({
  time: z.number(),
  seat,
  deed: z.enum(['move', 'peel', 'dump', 'bananas', 'bad-call', 'rotten', 'left', 'removed']),
  changes: bySeat(change),
});

const reel = z.object({
  dealt: bySeat(count),
  frames: listOf(frame, MOST_FRAMES),
  bad: bySeat(listOf(word, 2 * BUNCH_SIZE)),
});

const replay = z.discriminatedUnion('of', [
  z.object({
    of: z.literal('board'),
    game: z.union([sheet, board]),
    racks: listOf(z.nullable(listOf(face, MOST_TILES)), MOST_LINES),
  }),
  z.object({ of: z.literal('grids'), reels: z.nullable(listOf(reel, 10)) }),
  z.object({ of: z.literal('rounds'), evening }),
]);

const record = z.object({ ...achievement, player: z.object(player), word: z.nullable(text) });
const records = listOf(z.object({ contest: text, entries: listOf(record, HISTORY_SIZES.records) }), MOST_CONTESTS);
const trend = z.object({ contest: text, entries: listOf(z.object(achievement), HISTORY_SIZES.trend) });

const totals = z.object({
  ...{ kind, company, games: count, wins: count, sharedWins: count, assisted: count },
  ...{ score: z.number(), turns: count, turnPoints: z.number(), bonuses: count },
});

const headToHead = z.object({
  rival: z.union([z.object(player), z.object({ level: text })]),
  ...{ kind, ahead: count, level: count, behind: count },
});

export const historyAnswerShapes: { readonly [About in keyof HistoryAnswers]: z.ZodMiniType<HistoryAnswers[About]> } = {
  games: z.object({
    games: listOf(gameListingSchema, HISTORY_SIZES.page),
    older: z.nullable(z.object({ playedAt, id: z.int() })),
  }),
  replay: z.object({ game: gameListingSchema, replay }),
  players: listOf(z.object({ ...player, games: count, contested: count, wins: count }), MOST_PEOPLE),
  statistics: z.object({
    player: z.object(player),
    totals: listOf(totals, 20),
    rivals: listOf(headToHead, HISTORY_SIZES.rivals),
    records,
    trends: listOf(trend, MOST_CONTESTS),
  }),
  'hall-of-fame': records,
};
