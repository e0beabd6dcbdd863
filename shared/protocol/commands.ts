import { z } from 'zod';
import { kindSchema as kind } from '../game-schemas.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';
import { isAvatar } from './avatars.ts';
import { SEAT_COLOURS } from './limits.ts';
import { attemptFields } from './practice.ts';
import { puzzleCommandSchema, type PuzzleCommand } from './puzzles.ts';

const id = z.int().min(1);
const seat = z.int().min(0);
const colour = z.int().min(0).lt(SEAT_COLOURS);

const avatar = z
  .string()
  .refine((id): boolean => isAvatar(id))
  .optional();

/** The host checks names itself, so that a bad one gets a refusal of its own. */
const name = z.string();

/** As typed. The host folds it to the tiles. */
const word = z.string().max(MAX_JUDGED_LENGTH);

/** The `id` of one of the lobby's `lists`. */
const list = z.string().max(100);

/** One of the table's `levels`. */
const level = z.string().max(40);

/** Whether a computer takes the name of its level's character, in place of the first that is free. */
const character = z.boolean().optional();

/** Options and a game's own commands are read by that game. */
const gameSpecific = z.unknown();

/** Whether a game takes the rules that the sender last played it by, in place of its defaults. */
const usual = z.boolean().optional();

const ownCommand = z.discriminatedUnion('type', [
  // `everywhere` renames the device's person. Without it, the device becomes whoever has the name.
  z.object({ type: z.literal('rename'), name, everywhere: z.boolean().optional() }),
  z.object({
    type: z.literal('set-look'),
    name,
    avatar,
    colour: colour.optional(),
    largeLetters: z.boolean().optional(),
    ifNew: z.boolean().optional(),
  }),
]);

const houseCommand = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('open-table'),
    kind,
    options: gameSpecific.optional(),
    usual,
    computer: level.nullish(),
  }),
  z.object({ type: z.literal('play-again') }),
  z.object({ type: z.literal('play-rated'), level, options: gameSpecific.optional() }),
  z.object({ type: z.literal('answer-card'), ...attemptFields }),
  // The owner's alone.
  z.object({ type: z.literal('invite'), address: z.string().max(64).optional() }),
  z.object({ type: z.literal('close-house') }),
  z.object({ type: z.literal('look-around') }),
  z.object({ type: z.literal('new-code') }),
  z.object({ type: z.literal('rename-house'), name }),
  z.object({ type: z.literal('remove-guest'), device: id }),
]);

/** The owner's alone. */
const peopleCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add-person'), name }),
  z.object({ type: z.literal('rename-person'), person: id, name }),
  z.object({ type: z.literal('colour-person'), person: id, colour }),
  z.object({ type: z.literal('merge-people'), person: id, into: id }),
  z.object({ type: z.literal('delete-person'), person: id }),
]);

/** The owner's alone. */
const wordsCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-usual-list'), list }),
  z.object({ type: z.literal('delete-list'), list }),
  z.object({
    type: z.literal('rule-on-word'),
    language: z.enum(LANGUAGES),
    word,
    ruling: z.enum(['added', 'banned']).nullable(),
  }),
]);

const seatingCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), table: id, name }),
  z.object({ type: z.literal('seat-computer'), table: id, level, character }),
  z.object({ type: z.literal('stand'), table: id, seat }),
  z.object({ type: z.literal('name-seat'), table: id, seat, name }),
  z.object({ type: z.literal('colour-seat'), table: id, seat, colour }),
  z.object({ type: z.literal('set-game'), table: id, kind, usual }),
  z.object({ type: z.literal('set-options'), table: id, options: gameSpecific }),
  z.object({ type: z.literal('set-seat-options'), table: id, seat, options: gameSpecific }),
  z.object({ type: z.literal('set-words'), table: id, list: list.optional(), houseWords: z.boolean().optional() }),
  z.object({ type: z.literal('start'), table: id }),
]);

const playCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), table: id, seat, command: gameSpecific }),
  z.object({ type: z.literal('propose'), table: id, seat, command: gameSpecific }),
  z.object({ type: z.literal('propose-word'), table: id, seat, word, forGood: z.boolean() }),
  z.object({ type: z.literal('vote'), table: id, vote: id, agree: z.boolean() }),
  z.object({ type: z.literal('pause'), table: id }),
  z.object({ type: z.literal('resume'), table: id }),
]);

const otherTableCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rematch'), table: id, kind: z.optional(kind), options: gameSpecific.optional(), usual }),
  z.object({ type: z.literal('offer-seat'), table: id, device: id }),
  z.object({ type: z.literal('withdraw-offer'), table: id, device: id }),
  z.object({ type: z.literal('answer-offer'), table: id, agree: z.boolean() }),
  z.object({ type: z.literal('delete-table'), table: id }),
  z.object({ type: z.literal('set-level'), table: id, seat, level, character }),
  z.object({ type: z.literal('hand-to-computer'), table: id, seat, level }),
  z.object({ type: z.literal('claim'), table: id, seat }),
  z.object({ type: z.literal('drop-seat'), table: id, seat }),
  z.object({ type: z.literal('answer-claim'), table: id, device: id, agree: z.boolean() }),
]);

export const commandSchema = z.discriminatedUnion('type', [
  ownCommand,
  houseCommand,
  peopleCommand,
  wordsCommand,
  puzzleCommandSchema,
  seatingCommand,
  playCommand,
  otherTableCommand,
]);

export type OwnCommand = z.infer<typeof ownCommand>;
export type PeopleCommand = z.infer<typeof peopleCommand>;
export type WordsCommand = z.infer<typeof wordsCommand>;
export type HouseCommand = z.infer<typeof houseCommand> | OwnCommand | PeopleCommand | WordsCommand | PuzzleCommand;
export type SeatingCommand = z.infer<typeof seatingCommand>;
export type Command = z.infer<typeof commandSchema>;
export type TableCommand = Exclude<Command, HouseCommand>;

export function parseCommand(input: unknown): Command | undefined {
  return commandSchema.safeParse(input).data;
}
