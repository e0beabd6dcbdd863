import * as z from 'zod/mini';
import { intBetween, listOf, text, type Infer } from '../base/schemas.ts';
import { MAX_HINTS } from '../puzzles/constants.ts';
import { WEEK } from '../puzzles/days.ts';
import { puzzleKind, puzzleResult, puzzleView, seconds, triedTiles } from '../puzzles/schemas.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { LIMITS } from './limits.ts';

/** The host checks it, so that a bad one gets a refusal of its own. */
const date = z.string().check(z.maxLength(100));
const puzzle = { date, kind: puzzleKind };

export const puzzleCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('try-puzzle'), ...puzzle, tiles: triedTiles, seconds: z.optional(seconds) }),
  // `step` counts from 1, so that to ask twice is to ask once.
  z.object({ type: z.literal('hint-puzzle'), ...puzzle, step: intBetween(1, MAX_HINTS) }),
  z.object({ type: z.literal('give-up-puzzle'), ...puzzle }),
]);
export type PuzzleCommand = z.infer<typeof puzzleCommandSchema>;

export const puzzleQuestionSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('puzzle'), ...puzzle }),
  z.object({ about: z.literal('puzzle-day'), date }),
]);

const status = z.enum(['new', 'begun', 'solved', 'missed']);
export type PuzzleStatus = Infer<typeof status>;

/** `result` is withheld until the asker has finished that puzzle too. */
const finisher = z.object({ person: z.int(), result: z.nullable(puzzleResult) });
export type Finisher = Infer<typeof finisher>;

const puzzleDay = z.object({
  /** The name of the built-in list. */
  list: text,
  bestStreak: z.int(),
  /** The asker's, for the seven days that hold this one. */
  week: listOf(z.object({ date, statuses: z.record(puzzleKind, status) }), WEEK),
  /** The best first where results are shown, and otherwise by name. */
  finishers: z.record(puzzleKind, listOf(finisher, LIMITS.people)),
});
export type PuzzleDay = Infer<typeof puzzleDay>;

export const PUZZLE_ANSWERS = { puzzle: puzzleView, 'puzzle-day': puzzleDay };

export const todaysPuzzlesSchema = z.object({
  /** By the host's clock. */
  date: z.iso.date(),
  /** That of the house's usual list. */
  language: z.enum(LANGUAGES),
  /** Whether the language has a built-in list, and so has puzzles. */
  available: z.boolean(),
  /** Of this device's person. */
  streak: z.int(),
  finishedBy: z.record(puzzleKind, listOf(z.int(), LIMITS.people)),
});
export type TodaysPuzzles = Infer<typeof todaysPuzzlesSchema>;
