import * as z from 'zod/mini';
import { listOf, text, type Infer } from '../base/schemas.ts';
import { face } from '../core/schemas.ts';
import { missedPlaySchema, triedMoveSchema } from '../game-schemas.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { MAX_LETTERS } from '../words/word-graph.ts';

/** The ids are saved. */
export const WORD_DRILLS = ['two-letter-words', 'q-without-u', 'hooks', 'bingos'] as const;
const DRILLS = [...WORD_DRILLS, 'missed-plays'] as const;
export type WordDrill = (typeof WORD_DRILLS)[number];
export type Drill = (typeof DRILLS)[number];

const drill = z.enum(DRILLS);
const faces = listOf(face, MAX_LETTERS);
const name = z.string().check(z.maxLength(100));

/** The `id` of one of the lobby's lists. Without it, the house's usual list. A missed play goes by its game's. */
const list = z.optional(name);

/** With neither `letters` nor `play`, the person gives up. */
export const attemptFields = {
  drill,
  list,
  card: name,
  /** Those that fill a gap, or an anagram's tiles in order. */
  letters: z.optional(faces),
  play: z.optional(triedMoveSchema),
};
export type Attempt = z.infer<z.ZodMiniObject<typeof attemptFields>>;

export const practiceQuestionSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('drills'), list }),
  z.object({ about: z.literal('drill'), drill, list }),
  z.object({ about: z.literal('card'), ...attemptFields }),
  z.object({ about: z.literal('ladder') }),
]);

const drillSummary = z.object({
  drill,
  /** `null` for missed plays, which are found only as they are wanted. */
  cards: z.nullable(z.int()),
  seen: z.int(),
  due: z.int(),
  /** The first day after today on which cards are due, and how many. */
  next: z.nullable(z.object({ inDays: z.int(), cards: z.int() })),
  emptyBecause: z.nullable(z.enum(['no-word-list', 'no-such-words', 'no-games'])),
});
export type DrillSummary = Infer<typeof drillSummary>;

const card = z.discriminatedUnion('kind', [
  // Which letters make a word in the place of the blank?
  z.object({ kind: z.literal('gap'), id: name, tiles: faces, answers: z.int(), language: z.enum(LANGUAGES) }),
  z.object({ kind: z.literal('anagram'), id: name, tiles: faces, answers: z.int(), language: z.enum(LANGUAGES) }),
  z.object({ kind: z.literal('play'), id: name, position: missedPlaySchema }),
]);
export type Card = Infer<typeof card>;

const marking = z.object({
  grade: z.enum(['right', 'nearly', 'wrong']),
  /** The answers. For a missed play, the words that the play in `best` makes. `stem` is set if the gloss is a stem's. */
  words: listOf(z.object({ faces, found: z.boolean(), gloss: z.nullable(text), stem: z.nullable(text) }), MAX_LETTERS),
  /** What the attempt made that the list lacks. */
  notWords: listOf(faces, MAX_LETTERS),
  best: z.optional(triedMoveSchema),
});
export type Marking = Infer<typeof marking>;
export type CardGrade = Marking['grade'];

const ladder = z.object({
  rating: z.int(),
  games: z.int(),
  /** What the latest game did to the rating. */
  change: z.nullable(z.int()),
  suggested: text,
  /** Weakest first. `chance` is the share of games that the person can expect to win. */
  rungs: listOf(
    z.object({ level: text, rating: z.int(), chance: z.number(), won: z.int(), drawn: z.int(), lost: z.int() }),
    20,
  ),
});
export type Ladder = Infer<typeof ladder>;

export const PRACTICE_ANSWERS = {
  drills: listOf(drillSummary, 20),
  drill: listOf(card, 20),
  card: marking,
  ladder,
};
