import { createReadStream, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { RawTable, Store } from '../store/store.ts';
import { codeOf, UserError } from '../system/errors.ts';
import { describeTooLarge, MEGABYTE } from '../system/files.ts';
import { wordListFolderIn } from '../words/list-store.ts';
import {
  BACKUP_LIMIT,
  BACKUP_VERSION,
  householdSettingsSchema,
  MAX_LINE_BYTES,
  WORD_LIST_FILE_NAME,
  type BackupHeader,
  type BackupLine,
} from './format.ts';

export interface SavedHouse {
  readonly store: Store;
  /** The data folder. */
  readonly folder: string;
}

/** The bytes of a backup. Play goes on meanwhile, and each game is as it stood when its turn came. */
export async function* streamBackup(house: SavedHouse, madeAt: number): AsyncGenerator<Buffer> {
  let size = 0;
  // A failure also ends the stream that is read here, and so is not lost.
  for await (const chunk of pipeline(
    backupLines(house, madeAt),
    createGzip(),
    () => undefined,
  ) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > BACKUP_LIMIT.maxBytes) throw new UserError(describeTooLarge('The house', BACKUP_LIMIT));
    yield chunk;
  }
}

async function* backupLines({ store, folder }: SavedHouse, madeAt: number): AsyncGenerator<string> {
  yield jsonLine({ tilehouse: 'backup', version: BACKUP_VERSION, madeAt });

  let games = 0;
  for (let game = store.rawTableAfter(0); game; game = store.rawTableAfter(game.id), games++) yield gameLine(game);

  // These come after the games, so that no game can name a person or a list that is newer than they are.
  yield jsonLine({
    type: 'household',
    settings: householdSettingsSchema.parse(store.settings()),
    people: store.people(),
    lastIds: { tables: store.lastId('tables'), people: store.lastId('people') },
  });
  const shelf = wordListFolderIn(folder);
  const files = existsSync(shelf) ? await readdir(shelf) : [];
  for (const file of files.filter((name) => WORD_LIST_FILE_NAME.test(name)).sort()) yield* wordListLines(shelf, file);
  yield jsonLine({ type: 'end', games });
}

/** The rows are JSON already, and parsing them only to write them again would take most of the time. */
function gameLine({ record, events, ...about }: RawTable): string {
  const pairs = events.map(({ time, json }) => `[${time},${json}]`).join();
  const text = `${JSON.stringify({ type: 'game', ...about }).slice(0, -1)},"record":${record},"events":[${pairs}]}\n`;
  if (Buffer.byteLength(text) <= MAX_LINE_BYTES) return text;
  throw new UserError(`Game ${about.id} is too long for a backup, at over ${MAX_LINE_BYTES / MEGABYTE} MB.`);
}

async function* wordListLines(shelf: string, file: string): AsyncGenerator<string> {
  try {
    for await (const bytes of createReadStream(join(shelf, file)) as AsyncIterable<Buffer>) {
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
