// What is stored and sent about the daily puzzles, as schemas with their types inferred. A page imports only the types.
import * as z from 'zod/mini';
import { intBetween, listOf, type Infer } from '../base/schemas.ts';
import { face } from '../core/schemas.ts';
import { playChoice, shownHint } from '../scrabble/advice.ts';
import { board, placedTile, rack } from '../scrabble/model.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { DEAL_SIZE, FULL_MARKS, MAX_HINTS, MAX_SECONDS, MAX_TRIES, PUZZLE_KINDS } from './constants.ts';

export const puzzleKind = z.enum(PUZZLE_KINDS);

/** A Scrabble play, or a whole Bananagrams grid. */
export const triedTiles = listOf(placedTile, DEAL_SIZE);
export type TriedTiles = Infer<typeof triedTiles>;

export const seconds = intBetween(0, MAX_SECONDS);
const hints = intBetween(0, MAX_HINTS);

const puzzleTry = z.object({
  tiles: triedTiles,
  /** In Scrabble, points. In Bananagrams, the tiles that lie in no bad word. */
  score: z.int(),
  /** In Scrabble, the main word. In Bananagrams, the bad words. */
  words: listOf(listOf(face, DEAL_SIZE), DEAL_SIZE),
});
export type PuzzleTry = Infer<typeof puzzleTry>;

export const puzzleResult = z.object({
  solved: z.boolean(),
  /** How near each try came. */
  marks: listOf(intBetween(0, FULL_MARKS), MAX_TRIES),
  hints,
  /** Spent with the puzzle on screen, where the page kept count. */
  seconds: z.nullable(seconds),
  /** It was finished on its own date. */
  onTheDay: z.boolean(),
});

/** How a puzzle went. It tells nothing of the answer. */
export type PuzzleResult = Infer<typeof puzzleResult>;

export const attempt = z.object({ tries: listOf(puzzleTry, MAX_TRIES), hints, result: z.nullable(puzzleResult) });

/** One person's work on one puzzle. */
export type Attempt = Infer<typeof attempt>;

const common = {
  ...attempt.shape,
  language: z.enum(LANGUAGES),
  /** The score of a try that solves it. */
  target: z.int(),
  hintsLeft: hints,
};

export const puzzleView = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('scrabble'),
    ...common,
    board,
    rack,
    hint: z.nullable(shownHint),
    /** The tiles that the answer takes from the rack, in the rack's order. A hint tells them. */
    uses: z.nullable(rack),
    answer: z.nullable(playChoice),
  }),
  z.object({
    kind: z.literal('bananagrams'),
    ...common,
    deal: listOf(face, DEAL_SIZE),
    /** As much of one solution as hints have told. */
    hint: triedTiles,
    answer: z.nullable(triedTiles),
  }),
]);

/** A puzzle as one person may see it. It has an `answer` only once it has a `result`. */
export type PuzzleView = Infer<typeof puzzleView>;
