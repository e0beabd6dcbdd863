import * as z from 'zod/mini';
import { listOf, text } from '../base/schemas.ts';
import { bySeat, face, seat, squareFields, standings, wordListName } from '../core/schemas.ts';
import { BUNCH_SIZE } from '../words/tile-sets.ts';
import { BUNCH_SIZES, CHECKINGS, ROTTENS, ROUNDS, STALEMATES, TIES, WAYS } from './constants.ts';
import type { View } from './schemas.ts';

const tileIds = listOf(z.int(), BUNCH_SIZE);
const grid = listOf(z.object({ id: z.int(), face, ...squareFields }), BUNCH_SIZE);
const layout = { hand: listOf(z.object({ id: z.int(), face }), BUNCH_SIZE), grid };
export const word = z.object({ text, tiles: tileIds });
const words = listOf(word, 2 * BUNCH_SIZE);
const tally = { placed: z.int(), unplaced: z.int(), wordCount: z.int(), longest: words, bad: words };
const EXITS = ['rotten', 'left', 'removed'] as const;

const rules = z.object({
  way: z.enum(WAYS),
  checking: z.enum(CHECKINGS),
  tie: z.enum(TIES),
  rotten: z.enum(ROTTENS),
  stalemate: z.enum(STALEMATES),
  bunchSize: z.literal(BUNCH_SIZES),
  rounds: z.literal(ROUNDS),
  inTurns: z.boolean(),
  hints: z.boolean(),
});

const player = z.object({
  tiles: z.int(),
  shortestWord: z.int(),
  peelForMe: z.boolean(),
  hints: z.boolean(),
  inHand: z.int(),
  onGrid: z.int(),
  out: z.nullable(z.enum(EXITS)),
});

const happening = z.union([
  z.object({ number: z.int(), type: z.enum(['deal', 'split', 'resume', 'round-over', 'end']) }),
  z.object({ number: z.int(), type: z.enum(['peel', 'dump', 'bananas', 'accepted', 'turn', ...EXITS]), seat }),
]);

const inspection = z.object({
  seat,
  grid,
  words: listOf(z.extend(word, { verdict: z.enum(['good', 'bad', 'accepted']) }), 2 * BUNCH_SIZE),
  good: z.boolean(),
});

const outcome = z.object({
  time: z.number(),
  ending: z.enum(['bananas', 'stalemate', 'last-player', 'finished', 'stopped', 'nobody-left']),
  standings,
  grids: bySeat(z.object({ seat: z.nullable(seat), ...layout, ...tally })),
});

/** For a view that comes from another house. */
export const viewShape: z.ZodMiniType<View> = z.object({
  words: wordListName,
  rules,
  phase: z.enum(['waiting', 'countdown', 'playing', 'last-calls', 'review', 'between-rounds', 'ended']),
  since: z.number(),
  until: z.nullable(z.number()),
  splitAt: z.nullable(z.number()),
  peels: z.int(),
  holds: bySeat(z.object({ seat, tiles: tileIds, until: z.number() })),
  turn: z.nullable(z.object({ number: z.int(), seat })),
  happenings: listOf(happening, 50),
  hintsTaken: bySeat(z.int()),
  players: bySeat(player),
  bunch: z.int(),
  setAside: z.int(),
  layout: z.nullable(z.object(layout)),
  badWords: words,
  nextCall: z.nullable(z.enum(['peel', 'bananas'])),
  canDump: z.boolean(),
  lastPlayer: z.nullable(seat),
  inspections: bySeat(inspection),
  rounds: listOf(z.object({ ...tally, finished: z.boolean(), elapsed: z.number(), dealCode: text }), 10),
  givenCode: z.nullable(text),
  result: z.nullable(outcome),
});
