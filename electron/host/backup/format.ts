// A backup is gzip around lines of JSON: the header, the games in order, the word list files in chunks, other rows,
// the household, and the end. gzip's checksum shows damage. It holds no token, no house code and no derived data.
import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { parseJson } from '../../../shared/base/json.ts';
import type { BackupDamage } from '../../../shared/protocol/file-refusals.ts';
import { MAX_BACKUP_BYTES } from '../../../shared/protocol/files.ts';
import { settingsSchema } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { causeOf, codeOf, RefusedFileError, UserError } from '../system/errors.ts';
import { describeTooLarge, MEGABYTE, readStart, tooLarge, type FileLimit } from '../system/files.ts';
import { wordListFolderIn } from '../words/list-store.ts';
import { idSchema, nameSchema, ROW_KINDS } from './rows.ts';

/** Version 1 had no `events` or `rows` lines. */
const BACKUP_VERSION = 2;
export const BACKUP_LIMIT: FileLimit = { maxBytes: MAX_BACKUP_BYTES, what: 'backup' };

/** A line is all that is ever held in memory. */
export const MAX_LINE_BYTES = 8 * MEGABYTE;
/** A game's events go on to another line past this length. */
const EVENTS_LINE_LENGTH = MEGABYTE / 4;
const ROWS_PER_LINE = 100;
const MAX_UNPACKED_BYTES = 200 * MAX_BACKUP_BYTES;

/** The pattern keeps a name from pointing outside the word list folder. */
const WORD_LIST_FILE_NAME = /^[\w%-]{1,100}\.(graph|glossary)$/;

const lastIdSchema = z.int().min(0).max(999_999_999);

/** How every version begins. */
const SIGNATURE = '{"tilehouse":"backup"';
const anyHeaderSchema = z.object({ version: z.int() });
const headerSchema = z.object({
  tilehouse: z.literal('backup'),
  version: z.int().min(1).max(BACKUP_VERSION),
  madeAt: z.int().min(0).max(8.64e15),
});

const householdSettingsSchema = settingsSchema
  .pick({ lists: true, usualList: true, houseWords: true })
  .extend({ name: nameSchema });

const householdSchema = z.object({
  type: z.literal('household'),
  settings: householdSettingsSchema,
  /** Only in version 1. */
  people: z.array(z.unknown()).optional(),
  /** Old games name people and tables that have been deleted, whose ids must never be given again. */
  lastIds: z.object({ tables: lastIdSchema, people: lastIdSchema }),
});

/** Some of a long game's events, ahead of the game's own line. That never comes if it was deleted meanwhile. */
const eventsSchema = z.object({
  type: z.literal('events'),
  id: idSchema,
  /** How many of the game's events are on earlier lines. */
  first: z.int().default(0),
  /** Each with its play time. */
  events: z.array(z.tuple([z.int(), z.unknown()])),
});

/** The record and the last of the events are as the store had them, so that even a damaged game is not lost. */
const gameSchema = eventsSchema.extend({
  type: z.literal('game'),
  ended: z.boolean(),
  playedAt: z.int(),
  record: z.unknown(),
});

const wordsChunkSchema = z.object({
  type: z.literal('words'),
  file: z.string().regex(WORD_LIST_FILE_NAME),
  base64: z.base64(),
});
const rowsSchema = z.object({ type: z.literal('rows'), of: z.string().max(100), rows: z.array(z.unknown()) });
const endSchema = z.object({ type: z.literal('end'), games: z.int() });

const lineSchema = z.discriminatedUnion('type', [
  eventsSchema,
  gameSchema,
  rowsSchema,
  householdSchema,
  wordsChunkSchema,
  endSchema,
]);

type BackupHeader = z.infer<typeof headerSchema>;
type BackupLine = z.infer<typeof lineSchema>;
export type EventsLine = z.infer<typeof eventsSchema>;
export type GameLine = z.infer<typeof gameSchema>;
export type Household = z.infer<typeof householdSchema>;

export interface SavedHouse {
  readonly store: Store;
  /** The data folder. */
  readonly folder: string;
}

/** The bytes of a backup. Play goes on meanwhile, and each game is saved as it stands at its last line. */
export async function* streamBackup(house: SavedHouse): AsyncGenerator<Buffer> {
  let size = 0;
  // A failure also ends the stream that is read here, and so is not lost.
  const chunks = pipeline(backupLines(house), createGzip(), () => undefined);
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > BACKUP_LIMIT.maxBytes) throw new UserError(describeTooLarge('The house', BACKUP_LIMIT));
    yield chunk;
  }
}

export async function* backupLines({ store, folder }: SavedHouse): AsyncGenerator<string> {
  yield jsonLine({ tilehouse: 'backup', version: BACKUP_VERSION, madeAt: Date.now() });

  let games = 0;
  for (let id = store.raw.idAfter(0); id !== undefined; id = store.raw.idAfter(id)) {
    if (yield* gameLines(store, id)) games++;
  }

  const listFolder = wordListFolderIn(folder);
  const written = new Set<string>();
  const nextFile = (): string | undefined =>
    (existsSync(listFolder) ? readdirSync(listFolder) : [])
      .sort()
      .find((name) => WORD_LIST_FILE_NAME.test(name) && !written.has(name));
  for (let file = nextFile(); file !== undefined; file = nextFile()) {
    written.add(file);
    yield* wordListLines(listFolder, file);
  }

  // These come last, so that no game names a person who is missing, and the settings no list that is.
  for (const [of, kind] of Object.entries(ROW_KINDS)) yield* rowLines(of, kind.read(store));
  yield jsonLine({
    type: 'household',
    settings: householdSettingsSchema.parse(store.settings()),
    lastIds: { tables: store.lastId('tables'), people: store.lastId('people') },
  });
  yield jsonLine({ type: 'end', games });
}

/**
 * Returns whether the game is still there. No move can come between the reading of its last event and of its record.
 * The rows are JSON already, and parsing them only to write them again would take most of the time.
 */
function* gameLines(store: Store, id: number): Generator<string, boolean> {
  let [first, length] = [0, 0];
  let pairs: string[] = [];
  const fields = (): string => `"id":${id},"first":${first},"events":[${pairs.join()}]`;
  for (const { time, json } of store.raw.readableEvents(id)) {
    if (length > EVENTS_LINE_LENGTH) {
      yield `{"type":"events",${fields()}}\n`;
      [first, length, pairs] = [first + pairs.length, 0, []];
    }
    pairs.push(`[${time},${json}]`);
    length += json.length;
  }
  const table = store.raw.table(id);
  if (!table) return false;
  yield `{"type":"game","ended":${table.ended},"playedAt":${table.playedAt},"record":${table.record},${fields()}}\n`;
  return true;
}

function* rowLines(of: string, all: Iterable<unknown>): Generator<string> {
  const rows: unknown[] = [];
  for (const row of all) {
    if (rows.push(row) === ROWS_PER_LINE) yield jsonLine({ type: 'rows', of, rows: rows.splice(0) });
  }
  if (rows.length > 0) yield jsonLine({ type: 'rows', of, rows });
}

async function* wordListLines(listFolder: string, file: string): AsyncGenerator<string> {
  try {
    for await (const bytes of createReadStream(join(listFolder, file)) as AsyncIterable<Buffer>) {
      yield jsonLine({ type: 'words', file, base64: bytes.toString('base64') });
    }
  } catch (error) {
    // The owner has just deleted that list.
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

function jsonLine(line: BackupHeader | BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}

/** The file is to blame, and not the house or its disk. The message does not name the file. */
export class BadBackupError extends RefusedFileError {}

export function damagedBackup(damage: BackupDamage): BadBackupError {
  return new BadBackupError({ code: 'damaged-backup', ...damage });
}

type ReadLine = (BackupLine & { readonly size: number }) | (BackupHeader & { readonly type: 'header' });

const NEWLINE = 0x0a;

const GZIP_MAGIC = '\x1f\x8b';

/** What people bring in place of a backup, by how each begins. */
const OTHER_FORMATS = [
  ['PK\x03\x04', 'zip-file'],
  ['SQLite format 3', 'database-file'],
  [SIGNATURE, 'unpacked-backup'],
] as const;

/** The header and then each line, checked. Only once the last has come is the file known to be whole. */
export async function* readBackup(path: string): AsyncGenerator<ReadLine> {
  let number = 0;
  for await (const text of splitLines(decompress(path))) {
    const value = parseJson(text);
    if (++number === 1) {
      yield { ...parseHeader(value), type: 'header' };
    } else {
      const parsed = lineSchema.safeParse(value);
      if (!parsed.success) throw damagedBackup({ how: 'line', number });
      yield { ...parsed.data, size: text.length };
    }
  }
}

function parseHeader(value: unknown): BackupHeader {
  const parsed = headerSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const version = anyHeaderSchema.safeParse(value).data?.version ?? 0;
  if (version <= BACKUP_VERSION) throw damagedBackup({ how: 'heading' });
  throw new BadBackupError({ code: 'newer-backup', formats: { found: version, known: BACKUP_VERSION } });
}

async function* decompress(path: string): AsyncGenerator<Buffer> {
  let start = '';
  let size = 0;
  try {
    await checkFile(path);
    // A failure also ends the stream that is read here, and so is not lost.
    const chunks = pipeline(createReadStream(path), createGunzip({ chunkSize: 64 * 1024 }), () => undefined);
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      start += chunk.toString('latin1', 0, SIGNATURE.length - start.length);
      if (!SIGNATURE.startsWith(start)) throw new BadBackupError({ code: 'not-a-backup' });
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES)
        throw damagedBackup({ how: 'too-large', megabytes: MAX_UNPACKED_BYTES / MEGABYTE });
      yield chunk;
    }
  } catch (error) {
    throw toBadBackupError(error);
  }
  if (start !== SIGNATURE) throw new BadBackupError({ code: 'not-a-backup' });
}

async function checkFile(path: string): Promise<void> {
  const file = await stat(path);
  if (!file.isFile()) throw new BadBackupError({ code: 'not-a-file' });
  if (file.size === 0) throw new BadBackupError({ code: 'empty-file' });
  if (file.size > BACKUP_LIMIT.maxBytes) throw new BadBackupError(tooLarge(BACKUP_LIMIT));

  const start = readStart(path, SIGNATURE.length).toString('latin1');
  if (start.startsWith(GZIP_MAGIC)) return;
  const code = OTHER_FORMATS.find(([begins]) => start.startsWith(begins))?.[1];
  throw new BadBackupError({ code: code ?? 'not-a-backup' });
}

function toBadBackupError(error: unknown): BadBackupError {
  if (error instanceof BadBackupError) return error;
  if (codeOf(error) === 'ENOENT') return new BadBackupError({ code: 'no-such-file' });
  if (codeOf(error) === 'Z_BUF_ERROR') return damagedBackup({ how: 'cut-short' });
  if (String(codeOf(error)).startsWith('Z_')) return damagedBackup({ how: 'bytes-changed' });
  return new BadBackupError({ code: 'unreadable-file', ...causeOf(error) });
}

/** `readline` would hold a line of any length. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, from);
      const part = chunk.subarray(from, end < 0 ? chunk.length : end + 1);
      from += part.length;
      length += part.length;
      if (length > MAX_LINE_BYTES) throw damagedBackup({ how: 'long-line', megabytes: MAX_LINE_BYTES / MEGABYTE });
      parts.push(part);
      if (end < 0) break;
      yield Buffer.concat(parts).toString();
      [parts, length] = [[], 0];
    }
  }
  if (length > 0) throw damagedBackup({ how: 'cut-short' });
}
