import * as z from 'zod/mini';
import { listOf } from '../../base/schemas.ts';
import { bySeat, seat, standings, verdictFields } from '../../core/schemas.ts';
import { BUNCH_SIZES, ROTTENS, STALEMATES, WAYS } from '../constants.ts';
import { ROUNDS_SHOWN, type View } from './schemas.ts';

const seats = bySeat(seat);
const { words } = verdictFields;
const way = z.enum(WAYS);
const elapsed = z.number();
const rotten = bySeat(z.object({ seat, words }));

const plan = z.object({
  way,
  rotten: z.enum(ROTTENS),
  stalemate: z.enum(STALEMATES),
  bunchSize: z.literal(BUNCH_SIZES),
  hands: bySeat(z.object({ seat, tiles: z.int(), shortestWord: z.int() })),
});

const stage = z.discriminatedUnion('name', [
  z.object({ name: z.literal('ready') }),
  z.object({ name: z.literal('countdown'), until: z.number() }),
  z.object({ name: z.literal('playing'), splitAt: z.number(), rotten }),
  z.object({ name: z.literal('called'), elapsed }),
  z.object({
    name: z.literal('inspection'),
    elapsed,
    waiting: seats,
    verdict: z.nullable(z.object(verdictFields)),
    passed: seats,
    rotten,
  }),
  z.object({ name: z.literal('comparison'), elapsed, why: z.enum(['tie', 'stalemate']), contenders: seats }),
]);

const round = z.object({
  number: z.int(),
  way,
  bunchSize: z.int(),
  players: seats,
  ending: z.enum(['bananas', 'tie', 'stalemate', 'last-player', 'nobody-left', 'stopped']),
  winners: seats,
  elapsed,
  entries: bySeat(z.object({ seat, longest: words, bad: words })),
  wordCount: z.nullable(z.int()),
});

export const viewShape: z.ZodMiniType<View> = z.object({
  step: z.int(),
  plan,
  stage,
  out: seats,
  rounds: listOf(round, ROUNDS_SHOWN),
  wins: bySeat(z.int()),
  canUndo: z.boolean(),
  standings: z.nullable(standings),
});
