// A backup is gzip around lines of JSON: the heading, the games in order, the household, the files of the word shelf in
// pieces, and the end. gzip's checksum shows damage. It holds no token, no house code and nothing worked out.
import { z } from 'zod';
import { MAX_BACKUP_BYTES } from '../../../shared/protocol/files.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import { personSchema, settingsSchema } from '../store/records.ts';
import { MEGABYTE, type FileLimit } from '../system/files.ts';

export const BACKUP_VERSION = 1;
export const BACKUP_LIMIT: FileLimit = { maxBytes: MAX_BACKUP_BYTES, what: 'backup' };

/** A line is all that is ever held in memory. */
export const MAX_LINE_BYTES = 8 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 20 * MAX_BACKUP_BYTES;

/** A name on the word shelf. It can lead nowhere else. */
export const WORD_LIST_FILE_NAME = /^[\w%-]{1,100}\.(graph|glossary)$/;

const idSchema = z.int().min(1).max(999_999_999);
const lastIdSchema = z.int().min(0).max(999_999_999);
const nameSchema = z.string().refine((text) => normalizeName(text) !== undefined);

/** How every version begins. */
export const SIGNATURE = '{"tilehouse":"backup"';
export const anyHeaderSchema = z.object({ version: z.int() });
export const headerSchema = z.object({
  tilehouse: z.literal('backup'),
  version: z.literal(BACKUP_VERSION),
  madeAt: z.int().min(0).max(8.64e15),
});

export const householdSettingsSchema = settingsSchema
  .pick({ lists: true, usualList: true, houseWords: true })
  .extend({ name: nameSchema });

const peopleSchema = z
  .array(personSchema.extend({ id: idSchema, name: nameSchema, colour: z.int().min(0).lt(SEAT_COLOURS) }))
  .max(LIMITS.people)
  .refine((all) => {
    const mergedInto = new Map(all.map((one) => [one.id, one.sameAs]));
    return (
      mergedInto.size === all.length && all.every(({ sameAs }) => sameAs === null || mergedInto.get(sameAs) === null)
    );
  });

const householdSchema = z.object({
  type: z.literal('household'),
  settings: householdSettingsSchema,
  people: peopleSchema,
  /** Old games name people and tables that have been deleted, whose ids must never be given again. */
  lastIds: z.object({ tables: lastIdSchema, people: lastIdSchema }),
});

/** The record and the events are as the store had them, so that even a damaged game is not lost. */
const gameSchema = z.object({
  type: z.literal('game'),
  id: idSchema,
  ended: z.boolean(),
  playedAt: z.int(),
  record: z.unknown(),
  /** Each with its play time. */
  events: z.array(z.tuple([z.int(), z.unknown()])),
});

const wordsChunkSchema = z.object({
  type: z.literal('words'),
  file: z.string().regex(WORD_LIST_FILE_NAME),
  base64: z.base64(),
});
const endSchema = z.object({ type: z.literal('end'), games: z.int() });

export const lineSchema = z.discriminatedUnion('type', [gameSchema, householdSchema, wordsChunkSchema, endSchema]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupLine = z.infer<typeof lineSchema>;
export type GameLine = z.infer<typeof gameSchema>;
export type Household = z.infer<typeof householdSchema>;
export type HouseholdSettings = z.infer<typeof householdSettingsSchema>;
