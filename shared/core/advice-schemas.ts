// For hints and reviews that come from another house.
import * as z from 'zod/mini';
import type { ShownHint as BananagramsHint } from '../bananagrams/advice.ts';
import { word } from '../bananagrams/view-shape.ts';
import { intBetween, listOf, text } from '../base/schemas.ts';
import type { Review, ShownHint as ScrabbleHint } from '../scrabble/advice.ts';
import { board, coordinate, placed, rack } from '../scrabble/view-shape.ts';
import { BUNCH_SIZE } from '../words/tile-sets.ts';
import { bySeat, direction, seat, squareFields } from './schemas.ts';

const at = z.object(squareFields);
const length = intBetween(0, 21);

const choice = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), at: coordinate, word: text, length, tiles: listOf(placed, 7), score: z.int() }),
  z.object({ kind: z.literal('exchange'), tiles: rack }),
  z.object({ kind: z.literal('pass') }),
]);

export const scrabbleHintSchema: z.ZodMiniType<ScrabbleHint> = z.union([
  z.object({ kind: z.literal('where'), square: at, direction }),
  z.object({ kind: z.literal('start'), at: coordinate, length, tile: placed }),
  choice,
]);

const valued = z.intersection(choice, z.object({ leave: rack, value: z.number() }));

export const reviewSchema: z.ZodMiniType<Review> = listOf(
  z.object({
    index: z.int(),
    seat,
    board,
    rack,
    bagSize: z.int(),
    done: valued,
    withdrawn: z.boolean(),
    scores: bySeat(z.int()),
    best: listOf(valued, 20),
    cost: z.number(),
  }),
  1000,
);

export const bananagramsHintSchema: z.ZodMiniType<BananagramsHint> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('where'), square: at, count: z.int() }),
  z.object({ kind: z.literal('start'), tile: z.int(), square: at, count: z.int() }),
  z.object({
    kind: z.literal('move'),
    move: listOf(z.object({ tile: z.int(), to: z.nullable(at) }), BUNCH_SIZE),
    words: listOf(text, 2 * BUNCH_SIZE),
  }),
  z.object({ kind: z.literal('bad-word'), word }),
  z.object({ kind: z.literal('dump'), tile: z.int() }),
  z.object({ kind: z.literal(['ready', 'none']) }),
]);
