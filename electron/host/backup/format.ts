// A backup is gzip around lines of JSON: the heading, the games in order, the household, the files of the word shelf in
// pieces, and the end. gzip's checksum shows damage. It holds no token, no house code and nothing worked out.
import { z } from 'zod';
import { MAX_BACKUP_BYTES } from '../../../shared/protocol/backups.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import { person, settings } from '../store/records.ts';
import { MEGABYTE, type FileLimit } from '../text-file.ts';

export const BACKUP_VERSION = 1;
export const BACKUP_LIMIT: FileLimit = { mostBytes: MAX_BACKUP_BYTES, what: 'backup' };

/** A line is all that is ever held in memory. */
export const MOST_LINE_BYTES = 8 * MEGABYTE;
export const MOST_UNPACKED_BYTES = 20 * MAX_BACKUP_BYTES;

/** A name on the word shelf. It can lead nowhere else. */
export const SHELF_FILE = /^[\w%-]{1,100}\.(graph|glossary)$/;

const id = z.int().min(1).max(999_999_999);
const lastId = z.int().min(0).max(999_999_999);
const name = z.string().refine((text) => normalizeName(text) !== undefined);

/** How every version begins. */
export const SIGNATURE = '{"tilehouse":"backup"';
export const anyHeading = z.object({ version: z.int() });
export const heading = z.object({
  tilehouse: z.literal('backup'),
  version: z.literal(BACKUP_VERSION),
  madeAt: z.int().min(0).max(8.64e15),
});

export const householdSettings = settings.pick({ lists: true, usualList: true, houseWords: true }).extend({ name });

const people = z
  .array(person.extend({ id, name, colour: z.int().min(0).lt(SEAT_COLOURS) }))
  .max(LIMITS.people)
  .refine((all) => {
    const mergedInto = new Map(all.map((one) => [one.id, one.sameAs]));
    return (
      mergedInto.size === all.length && all.every(({ sameAs }) => sameAs === null || mergedInto.get(sameAs) === null)
    );
  });

const household = z.object({
  type: z.literal('household'),
  settings: householdSettings,
  people,
  /** Old games name people and tables that have been deleted, whose ids must never be given again. */
  lastIds: z.object({ tables: lastId, people: lastId }),
});

/** The record and the events are as the store had them, so that even a damaged game is not lost. */
const game = z.object({
  type: z.literal('game'),
  id,
  ended: z.boolean(),
  playedAt: z.int(),
  record: z.unknown(),
  /** Each with its play time. */
  events: z.array(z.tuple([z.int(), z.unknown()])),
});

const piece = z.object({ type: z.literal('words'), file: z.string().regex(SHELF_FILE), base64: z.base64() });
const end = z.object({ type: z.literal('end'), games: z.int() });

export const line = z.discriminatedUnion('type', [game, household, piece, end]);

export type Heading = z.infer<typeof heading>;
export type Line = z.infer<typeof line>;
export type GameLine = z.infer<typeof game>;
export type Household = z.infer<typeof household>;
export type HouseholdSettings = z.infer<typeof householdSettings>;
