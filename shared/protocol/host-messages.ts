import * as z from 'zod/mini';
import { viewShape as companionView } from '../bananagrams/companion/view-shape.ts';
import { viewShape as bananagramsView, word } from '../bananagrams/view-shape.ts';
import type { Result } from '../base/result.ts';
import { intBetween, listOf, text } from '../base/schemas.ts';
import { bananagramsHintSchema, reviewSchema, scrabbleHintSchema } from '../core/advice-schemas.ts';
import { bySeat, hintStep, seat, standings, verdictFields, wordListName } from '../core/schemas.ts';
import { GAMES, isKind, type Kind } from '../games.ts';
import type { Review } from '../scrabble/advice.ts';
import { viewShape as scorekeeperView } from '../scrabble/scorekeeper/view-shape.ts';
import { viewShape as scrabbleView } from '../scrabble/view-shape.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import type { Verdict } from '../words/verdict.ts';
import { dictionaryAnswerShapes } from './dictionary-shapes.ts';
import { historyAnswerShapes } from './history-shapes.ts';
import { LIMITS, SEAT_COLOURS } from './limits.ts';
import type { Question } from './questions.ts';
import type { Refusal } from './refusals.ts';
import type { TableId, TableView, View } from './views.ts';

/** Why the host hangs up. */
export const DISCONNECT_REASONS = [
  'code-needed',
  'wrong-code',
  'too-many-tries',
  'house-closed',
  'house-full',
  'cannot-save',
  'removed',
  'displaced',
  'other-version',
  'bad-message',
  'too-fast',
  'too-slow',
] as const;
export type DisconnectReason = (typeof DISCONNECT_REASONS)[number];

/** The word judge's verdict, with the name of the list that it went by. */
export type Ruling = Verdict & { readonly list: string };

export type HostMessage =
  /** Carries a token when the device is new to the house. */
  | { readonly type: 'welcome'; readonly token: string | null }
  | View
  /** Sent once, to the page that asked. */
  | { readonly type: 'review'; readonly table: TableId; readonly answer: Result<Review, Refusal> }
  | { readonly type: 'ruling'; readonly number: number; readonly answer: Result<Ruling, Refusal> }
  /** The value is one of `Answers`, as the question of that number called for. */
  | { readonly type: 'answer'; readonly number: number; readonly answer: Result<unknown, Refusal> }
  | { readonly type: 'pong' }
  | { readonly type: 'bye'; readonly reason: DisconnectReason };

// What another house says is read as a stranger's: the shape of every field is checked before the page draws it.

const id = z.int();
const colour = intBetween(0, SEAT_COLOURS - 1);

const listCard = z.object({
  id: text,
  name: text,
  language: z.enum(LANGUAGES),
  words: z.nullable(z.int()),
  imported: z.boolean(),
});

const seatCard = {
  name: text,
  colour,
  device: id,
  here: z.boolean(),
  computer: z.nullable(text),
  standIn: z.boolean(),
};

const card = {
  id,
  kind: z.custom<Kind>(isKind),
  status: z.enum(['gathering', 'playing', 'ended']),
  seats: bySeat(z.object(seatCard)),
  mostSeats: z.int(),
  toAct: bySeat(seat),
  scores: z.nullable(bySeat(z.number())),
  standings: z.nullable(standings),
  playedAt: z.number(),
};

function readBy(parse: (input: unknown) => unknown): z.ZodMiniType {
  return z.pipe(
    z.transform(parse),
    z.custom((parsed) => parsed !== undefined),
  );
}

function tableOf(kind: Kind, view: z.ZodMiniType, advice: z.ZodMiniType): z.ZodMiniType<TableView> {
  const game = GAMES[kind];
  const best = z.object({ contest: text, value: z.number() });
  const options = readBy((input) => game.config.parseSeatOptions(input));
  return z.object({
    ...card,
    kind: z.literal(kind),
    seats: bySeat(z.object({ ...seatCard, options, bests: listOf(best, 200) })),
    options: readBy((input) => game.config.parseOptions(input)),
    sharesDevice: z.boolean(),
    levels: listOf(text, 20),
    words: wordListName,
    list: z.nullable(text),
    usesHouseWords: z.boolean(),
    votedWords: listOf(text, LIMITS.houseWords),
    seed: z.nullable(z.int()),
    clock: z.object({ now: z.number(), running: z.boolean() }),
    pause: z.nullable(
      z.union([
        z.object({ why: z.literal('asked'), by: text }),
        z.object({ why: z.enum(['restart', 'sleep', 'nobody-here']) }),
      ]),
    ),
    vote: z.nullable(
      z.object({
        id,
        proposer: seat,
        command: z.nullable(readBy((input) => game.parseCommand(input))),
        word: z.nullable(z.object({ word: text, forGood: z.boolean() })),
        waitingFor: bySeat(seat),
        agreed: bySeat(seat),
        declinedBy: z.nullable(seat),
      }),
    ),
    claimed: z.nullable(seat),
    next: z.nullable(id),
    viewer: z.nullable(seat),
    hint: z.nullable(
      z.union([
        z.object({ step: hintStep, status: z.enum(['thinking', 'failed']) }),
        z.object({ step: hintStep, status: z.literal('found'), advice }),
      ]),
    ),
    ghost: z.nullable(listOf(z.object({ time: z.number(), placed: z.int() }), 200)),
    game: z.nullable(view),
  });
}

// The page only words a refusal, and has words for a code that it does not know.
const refusal = z.custom<Refusal>((input) => refusalShape.safeParse(input).success);
const refusalShape = z.object({
  code: text,
  words: z.optional(listOf(z.union([text, word]), 300)),
  warnings: z.optional(listOf(z.object({ code: text }), 50)),
});

function answerOf<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Result<Value, Refusal>> {
  return z.union([z.object({ ok: z.literal(true), value }), z.object({ ok: z.literal(false), refusal })]);
}

const message: z.ZodMiniType<HostMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), token: z.nullable(z.string().check(z.maxLength(64))) }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('bye'), reason: z.enum(DISCONNECT_REASONS) }),
  z.object({ type: z.literal('review'), table: id, answer: answerOf(reviewSchema) }),
  z.object({
    type: z.literal('ruling'),
    number: z.int(),
    answer: answerOf(z.object({ ...verdictFields, list: text })),
  }),
  // Its value is checked by `parseForeignAnswer`, once the page has matched it to its question.
  z.object({ type: z.literal('answer'), number: z.int(), answer: answerOf(z.unknown()) }),
  z.object({
    type: z.literal('view'),
    ack: z.object({
      last: z.int(),
      replies: listOf(
        z.object({ number: z.int(), refusal: z.optional(refusal), table: z.optional(id) }),
        LIMITS.outbox,
      ),
    }),
    house: z.object({
      name: text,
      // A visitor is never the owner, whatever the other house says.
      you: z.object({
        id,
        name: text,
        owner: z.pipe(
          z.boolean(),
          z.transform(() => false),
        ),
      }),
      open: z.boolean(),
      invitation: z.nullable(
        z.object({ code: z.string().check(z.maxLength(16)), url: text, joinUrl: z.string().check(z.maxLength(300)) }),
      ),
      cannotSave: z.nullable(text),
      mayLookUp: z.boolean(),
      claims: listOf(z.object({ table: id, device: id, seatName: text }), LIMITS.connections),
    }),
    lobby: z.nullable(
      z.object({
        people: listOf(z.object({ id, name: text, owner: z.boolean(), online: z.boolean() }), LIMITS.connections),
        household: listOf(z.object({ id, name: text, colour }), LIMITS.people),
        lists: listOf(listCard, 2 * LIMITS.importedLists),
        usualList: text,
        tables: listOf(z.object(card), 2 * LIMITS.openTables),
        owner: z.pipe(
          z.unknown(),
          z.transform(() => null),
        ),
      }),
    ),
    watching: z.nullable(id),
    table: z.nullable(
      z.union([
        tableOf('scrabble', scrabbleView, scrabbleHintSchema),
        tableOf('bananagrams', bananagramsView, bananagramsHintSchema),
        tableOf('scorekeeper', scorekeeperView, z.never()),
        tableOf('companion', companionView, z.never()),
      ]),
    ),
  }),
]);

const ANSWERS = { ...dictionaryAnswerShapes, ...historyAnswerShapes };

export function parseAnswer({ about }: Question, value: unknown): unknown {
  return ANSWERS[about].safeParse(value).data;
}

export function parseHostMessage(input: unknown): HostMessage | undefined {
  return message.safeParse(input).data;
}
