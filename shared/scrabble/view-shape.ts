import * as z from 'zod/mini';
import { intBetween, listOf, text } from '../base/schemas.ts';
import { bySeat, direction, face, seat, squareFields, standings, wordListName } from '../core/schemas.ts';
import type { View } from './schemas.ts';

export const placed = z.object({ ...squareFields, face, blank: z.boolean() });
export const coordinate = z.object({ ...squareFields, direction });
export const rack = listOf(face, 7);
export const board = listOf(placed, 441);

const timer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('off') }),
  z.object({ kind: z.literal('turn'), seconds: z.number() }),
  z.object({ kind: z.literal('game'), minutes: z.number() }),
]);

const setup = z.object({
  layout: listOf(z.string().check(z.maxLength(21)), 21),
  tileSet: z.object({
    letters: listOf(z.object({ face, count: intBetween(0, 99), value: z.int() }), 64),
    blanks: intBetween(0, 9),
  }),
  words: wordListName,
  rules: z.object({
    smallestBagForExchange: z.int(),
    failedChallenge: z.union([z.literal('turn'), z.int()]),
    nameBadWords: z.boolean(),
    standstill: z.enum(['all-pass-twice', 'six-scoreless-turns']),
    leftovers: z.enum(['transfer', 'double']),
  }),
  seats: bySeat(z.object({ checkWords: z.boolean(), timer, lookUps: z.boolean(), hints: z.boolean() })),
  starter: z.nullable(seat),
});

const word = z.object({ faces: listOf(face, 21), points: listOf(z.int(), 21), times: z.int(), score: z.int() });

export const verdict = z.discriminatedUnion('good', [
  z.object({ by: seat, good: z.literal(true), points: z.int(), costsTurn: z.boolean() }),
  z.object({ by: seat, good: z.literal(false), named: listOf(text, 22) }),
]);

const score = z.object({ words: listOf(word, 22), bonus: z.int(), total: z.int() });

export const played = z.object({
  type: z.literal('played'),
  seat,
  at: coordinate,
  tiles: listOf(placed, 21),
  score,
  verdict: z.nullable(verdict),
});
export const exchanged = z.object({ type: z.literal('exchanged'), seat, count: z.int() });
export const passed = z.object({ type: z.literal('passed'), seat, timedOut: z.boolean() });
export const noMove = z.object({ type: z.literal(['turn-lost', 'resigned']), seat });

const turn = z.discriminatedUnion('type', [played, exchanged, passed, noMove]);

const result = z.object({
  type: z.literal('ended'),
  time: z.number(),
  ending: z.discriminatedUnion('how', [
    z.object({ how: z.literal('went-out'), seat }),
    z.object({ how: z.literal(['all-pass-twice', 'six-scoreless-turns', 'agreed', 'resignation']) }),
  ]),
  tallies: bySeat(
    z.object({ before: z.int(), rack: listOf(face, 21), leftovers: z.int(), overtime: z.int(), total: z.int() }),
  ),
  standings,
});

export const viewFields = {
  setup,
  phase: z.enum(['waiting', 'playing', 'going-out', 'ended']),
  board,
  scores: bySeat(z.int()),
  draws: listOf(bySeat(z.object({ seat, face })), 50),
  openMove: z.nullable(z.int()),
  turn: z.int(),
  toMove: seat,
  since: z.number(),
  timeUsed: bySeat(z.number()),
  turnsOwed: bySeat(z.int()),
  hintsTaken: bySeat(z.int()),
  resigned: bySeat(seat),
  result: z.nullable(result),
  rack: z.nullable(rack),
  rackSizes: bySeat(z.int()),
  bagSize: z.int(),
  turns: listOf(turn, 1000),
  toAct: bySeat(seat),
  challengers: bySeat(seat),
};

/** For a view that comes from another house. */
export const viewShape: z.ZodMiniType<View> = z.object(viewFields);
