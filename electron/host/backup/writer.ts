import { createReadStream, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { RawTable } from '../store/raw-tables.ts';
import type { Store } from '../store/store.ts';
import { MEGABYTE, tooLarge } from '../text-file.ts';
import { codeOf, Trouble } from '../trouble.ts';
import {
  BACKUP_LIMIT,
  BACKUP_VERSION,
  householdSettings,
  MOST_LINE_BYTES,
  SHELF_FILE,
  type Heading,
  type Line,
} from './format.ts';
import { shelfIn } from '../words/shelf.ts';

export interface SavedHouse {
  readonly store: Store;
  /** The data folder. */
  readonly folder: string;
}

/** The bytes of a backup. Play goes on meanwhile, and each game is as it stood when its turn came. */
export async function* backupOf(house: SavedHouse, madeAt: number): AsyncGenerator<Buffer> {
  let size = 0;
  // A failure also ends the stream that is read here, and so is not lost.
  for await (const chunk of pipeline(linesOf(house, madeAt), createGzip(), () => undefined) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > BACKUP_LIMIT.mostBytes) throw new Trouble(tooLarge('The house', BACKUP_LIMIT));
    yield chunk;
  }
}

async function* linesOf({ store, folder }: SavedHouse, madeAt: number): AsyncGenerator<string> {
  yield lineOf({ tilehouse: 'backup', version: BACKUP_VERSION, madeAt });

  let games = 0;
  for (let game = store.rawTableAfter(0); game; game = store.rawTableAfter(game.id), games++) yield gameLine(game);

  // These come after the games, so that no game can name a person or a list that is newer than they are.
  yield lineOf({
    type: 'household',
    settings: householdSettings.parse(store.settings()),
    people: store.people(),
    lastIds: { tables: store.lastId('tables'), people: store.lastId('people') },
  });
  const shelf = shelfIn(folder);
  const files = existsSync(shelf) ? await readdir(shelf) : [];
  for (const file of files.filter((name) => SHELF_FILE.test(name)).sort()) yield* piecesOf(shelf, file);
  yield lineOf({ type: 'end', games });
}

/** The rows are JSON already, and parsing them only to write them again would take most of the time. */
function gameLine({ record, events, ...about }: RawTable): string {
  const pairs = events.map(({ time, json }) => `[${time},${json}]`).join();
  const text = `${JSON.stringify({ type: 'game', ...about }).slice(0, -1)},"record":${record},"events":[${pairs}]}\n`;
  if (Buffer.byteLength(text) <= MOST_LINE_BYTES) return text;
  throw new Trouble(`Game ${about.id} is too long for a backup, at over ${MOST_LINE_BYTES / MEGABYTE} MB.`);
}

async function* piecesOf(shelf: string, file: string): AsyncGenerator<string> {
  try {
    for await (const bytes of createReadStream(join(shelf, file)) as AsyncIterable<Buffer>) {
      yield lineOf({ type: 'words', file, base64: bytes.toString('base64') });
    }
  } catch (error) {
    // The owner has just deleted that list.
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

function lineOf(line: Heading | Line): string {
  return `${JSON.stringify(line)}\n`;
}
