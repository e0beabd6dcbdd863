import { z } from 'zod';
import type { Timed } from '../../../shared/core/game.ts';
import { kindSchema } from '../../../shared/game-schemas.ts';
import { LANGUAGES } from '../../../shared/words/alphabet.ts';
import { wordListName } from '../../../shared/words/word-list-name.ts';

// What is saved as JSON. Each is checked as it is read, so that damage shows as damage and not as a strange game.

/** Devices are numbered from 1. */
export const NO_DEVICE = 0;

const seatSchema = z.int();
const wordsSchema = z.array(z.string()).readonly();
const houseWordsSchema = z.object({ added: wordsSchema, banned: wordsSchema });

const seatRecordSchema = z.object({
  name: z.string(),
  colour: z.int(),
  device: z.int(),
  /** The level of the computer player that holds the seat. Its device is then `NO_DEVICE`. */
  computer: z.string().nullable(),
  /** The device that the computer took the seat over from. */
  standsInFor: z.int().nullable(),
  /** After a restore, until the seat is claimed: the device that had it before. */
  waitsFor: z.int().optional(),
  /** A computer played some of this game for its person, even if they have since come back. */
  hadStandIn: z.boolean().optional(),
  /** A computer's level was changed during the game. */
  changedLevel: z.boolean().optional(),
  /** Who it is, from the start of the game. It stays when that person is merged into another or deleted. */
  person: z.int().nullable(),
  options: z.unknown(),
  /** Its person's records at the start. `contest` is the record's category. */
  bests: z.array(z.object({ contest: z.string(), value: z.number() })).readonly(),
});

export const tableRecordSchema = z.object({
  id: z.int(),
  kind: kindSchema,
  options: z.unknown(),
  seats: z.array(seatRecordSchema).readonly(),
  /** The list that the players chose. With `null`, or once that is deleted, a gathering table takes the usual one. */
  list: z.string().nullable(),
  words: wordListName,
  usesHouseWords: z.boolean(),
  /** The house's words as they stood at the start, and those voted in since. */
  houseWords: houseWordsSchema,
  votedWords: wordsSchema,
  seed: z.int().nullable(),
  /** `null` until the start. */
  setup: z.unknown(),
  eventCount: z.int(),
  /** Milliseconds of play when this record was written. */
  clock: z.number(),
  pause: z
    .discriminatedUnion('why', [
      z.object({ why: z.literal('asked'), by: z.string() }),
      z.object({ why: z.enum(['restart', 'sleep', 'nobody-here']) }),
    ])
    .nullable(),
  votesHeld: z.int(),
  vote: z
    .object({
      id: z.int(),
      proposer: seatSchema,
      command: z.unknown(),
      word: z.object({ word: z.string(), forGood: z.boolean() }).nullable(),
      waitingFor: z.array(seatSchema).readonly(),
      agreed: z.array(seatSchema).readonly(),
      declinedBy: seatSchema.nullable(),
    })
    .nullable(),
  /** Requests for a seat: for the device itself, or with a `level` for a computer to stand in. */
  claims: z.array(z.object({ device: z.int(), seat: seatSchema, level: z.string().optional() })).readonly(),
  /** The device that opened it. */
  opener: z.int().optional(),
  /** Seats that have been offered to a device, and not taken. They last until the start. */
  offers: z
    .array(z.object({ device: z.int(), by: z.int(), declined: z.boolean() }))
    .readonly()
    .optional(),
  ghost: z
    .array(z.object({ time: z.number(), placed: z.int() }))
    .readonly()
    .nullable(),
  next: z.int().nullable(),
  openedAt: z.number(),
  playedAt: z.number(),
});

export const settingsSchema = z.object({
  name: z.string(),
  code: z.string(),
  open: z.boolean(),
  /** The address that the owner chose for the QR code. */
  address: z.string().nullable(),
  /** Kept, because a new port is a new origin to a phone, which then loses its token. */
  port: z.int().nullable(),
  /** The owner has asked to see nearby houses, even while this one is closed. */
  looksAround: z.boolean(),
  /** The lists that the owner has imported. Their words are in the `WordListStore`. */
  lists: z.array(z.object({ ...wordListName.shape, words: z.int() })).readonly(),
  /** With `null`, new tables take the list that the host was started with. */
  usualList: z.string().nullable(),
  houseWords: z.partialRecord(z.enum(LANGUAGES), houseWordsSchema),
});

export const personSchema = z.object({
  id: z.int(),
  name: z.string(),
  colour: z.int(),
  /** By kind of game, the options of their seat when they last began one; those tables as `lastGames`; their `avatar`. */
  usual: z.record(z.string(), z.unknown()),
  /** Whom they were merged into, who is never merged in turn. Their name then leads to that person. */
  sameAs: z.int().nullable(),
});

export const storedEventSchema = z.looseObject({ type: z.string() });

export type SeatRecord = Readonly<z.infer<typeof seatRecordSchema>>;
export type TableRecord = Readonly<z.infer<typeof tableRecordSchema>>;
export type Person = Readonly<z.infer<typeof personSchema>>;
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

/** As much as clients are told of when a game under way was last played. */
export function minutePlayed({ playedAt }: Pick<TableRecord, 'playedAt'>): number {
  return playedAt - (playedAt % 60_000);
}

export interface Device {
  readonly id: number;
  readonly tokenHash: string;
  readonly name: string;
  readonly owner: boolean;
}

export type TimedEvent = Timed<{ readonly type: string }>;
