import { z } from 'zod';
import { isKind, type Kind } from '../games.ts';
import { SEAT_COLOURS } from './limits.ts';

const id = z.int().min(1);
const seat = z.int().min(0);
const kind = z.custom<Kind>(isKind);

/** The host checks names itself, so that a bad one gets a refusal of its own. */
const name = z.string();

/** One of the table's `levels`. */
const level = z.string().max(40);

/** Options and a game's own commands are read by that game. */
const forTheGame = z.unknown();

const houseCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rename'), name }),
  z.object({ type: z.literal('open-table'), kind, options: forTheGame.optional() }),
  // The owner's alone.
  z.object({ type: z.literal('invite'), address: z.string().max(64).optional() }),
  z.object({ type: z.literal('close-house') }),
  z.object({ type: z.literal('look-around') }),
  z.object({ type: z.literal('new-code') }),
  z.object({ type: z.literal('rename-house'), name }),
  z.object({ type: z.literal('remove-guest'), device: id }),
]);

const seatingCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), table: id, name }),
  z.object({ type: z.literal('seat-computer'), table: id, level }),
  z.object({ type: z.literal('stand'), table: id, seat }),
  z.object({ type: z.literal('name-seat'), table: id, seat, name }),
  z.object({ type: z.literal('colour-seat'), table: id, seat, colour: z.int().min(0).lt(SEAT_COLOURS) }),
  z.object({ type: z.literal('set-game'), table: id, kind }),
  z.object({ type: z.literal('set-options'), table: id, options: forTheGame }),
  z.object({ type: z.literal('set-seat-options'), table: id, seat, options: forTheGame }),
  z.object({ type: z.literal('start'), table: id }),
]);

const playCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), table: id, seat, command: forTheGame }),
  z.object({ type: z.literal('propose'), table: id, seat, command: forTheGame }),
  z.object({ type: z.literal('vote'), table: id, vote: id, agree: z.boolean() }),
  z.object({ type: z.literal('pause'), table: id }),
  z.object({ type: z.literal('resume'), table: id }),
]);

const otherTableCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rematch'), table: id, kind: kind.optional(), options: forTheGame.optional() }),
  z.object({ type: z.literal('delete-table'), table: id }),
  z.object({ type: z.literal('set-level'), table: id, seat, level }),
  z.object({ type: z.literal('hand-to-computer'), table: id, seat, level }),
  z.object({ type: z.literal('claim'), table: id, seat }),
  z.object({ type: z.literal('answer-claim'), table: id, device: id, agree: z.boolean() }),
]);

const command = z.discriminatedUnion('type', [houseCommand, seatingCommand, playCommand, otherTableCommand]);

export type HouseCommand = z.infer<typeof houseCommand>;
export type SeatingCommand = z.infer<typeof seatingCommand>;
export type PlayCommand = z.infer<typeof playCommand>;
export type Command = z.infer<typeof command>;
export type TableCommand = Exclude<Command, HouseCommand>;

export function parseCommand(input: unknown): Command | undefined {
  return command.safeParse(input).data;
}
