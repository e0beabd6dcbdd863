import {
  appendFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { sum } from '../../../shared/base/lists.ts';
import {
  BACKUP_EXTENSION,
  isEmpty,
  type BackupSummary,
  type HouseContents,
  type RestoreResult,
} from '../../../shared/protocol/files.ts';
import { gameListingSchema } from '../../../shared/protocol/history.ts';
import { houseWordCount } from '../../../shared/words/house-words.ts';
import { startupSettings } from '../state/settings.ts';
import type { RawEvents, RawTable } from '../store/raw-tables.ts';
import { storedEventSchema, tableRecordSchema, type TimedEvent } from '../store/records.ts';
import { Store, type TableWrite } from '../store/store.ts';
import { causeOf, RefusedFileError } from '../system/errors.ts';
import { MEGABYTE, withFile, writeFileAtomically } from '../system/files.ts';
import { formatLocalTime } from '../system/local-time.ts';
import { withNobodySeated } from '../tables/access.ts';
import { loadTable, writeOf } from '../tables/table.ts';
import { wordListFolderIn } from '../words/list-store.ts';
import {
  BadBackupError,
  damagedBackup,
  readBackup,
  streamBackup,
  type EventsLine,
  type GameLine,
  type Household,
  type SavedHouse,
} from './format.ts';
import { isHousehold, ROW_KINDS } from './rows.ts';

const MAX_WORD_LIST_FILES = 10_000;

/** About this much of the backup's text shares a commit. */
const COMMIT_BYTES = MEGABYTE;

/** A backup, made into a house in a folder of its own. */
export interface StagedBackup {
  readonly folder: string;
  readonly summary: BackupSummary;
  readonly settings: Household['settings'];
}

/** Reads a backup to its end, replaying every game. Nothing outside `folder` is touched. */
export async function stageBackup(path: string, folder: string): Promise<StagedBackup> {
  const store = new Store(folder);
  const games = new GameImporter(store);
  const files = new Set<string>();
  let madeAt = 0;
  let household: Household | undefined;
  let isComplete = false;
  try {
    mkdirSync(wordListFolderIn(folder));
    for await (const line of readBackup(path)) {
      if (isComplete) throw damagedBackup({ how: 'past-the-end' });
      if (line.type === 'header') madeAt = line.madeAt;
      else if (line.type === 'events' && !household) games.addEvents(line);
      else if (line.type === 'game' && !household) games.add(line, line.size);
      else if (line.type === 'rows' && !household) addRows(store, line.of, line.rows);
      else if (line.type === 'household' && !household) household = line;
      else if (line.type === 'words' && files.add(line.file).size <= MAX_WORD_LIST_FILES) {
        appendFileSync(join(wordListFolderIn(folder), line.file), line.base64, 'base64');
      } else if (line.type === 'end' && household && line.games === games.count) isComplete = true;
      else throw damagedBackup({ how: 'parts-missing' });
    }
    if (!isComplete || !household) throw damagedBackup({ how: 'cut-short' });

    const { settings, people, lastIds } = household;
    games.finish();
    if (people) addRows(store, 'people', people);
    if (!isHousehold(store.people())) throw damagedBackup({ how: 'rows', of: 'people' });
    store.commit({ lastIds });
    return { folder, settings, summary: { ...contentsOf(store, settings), madeAt, damagedGames: games.damaged } };
  } finally {
    store.close();
  }
}

function addRows(store: Store, of: string, rows: readonly unknown[]): void {
  const kind = new Map(Object.entries(ROW_KINDS)).get(of);
  if (!kind) throw new BadBackupError({ code: 'newer-backup' });
  const writes = kind.writes.safeParse(rows);
  if (!writes.success) throw damagedBackup({ how: 'rows', of });
  store.commit(writes.data);
}

/** Writes a backup's games to a store in batches. One that cannot be replayed is kept as it is. */
class GameImporter {
  count = 0;
  damaged = 0;
  readonly #store: Store;
  /** The game that is being read, and how many of its events are in the store. */
  #current = { id: 0, events: 0, isWhole: true };
  #batch = emptyBatch();

  constructor(store: Store) {
    this.#store = store;
  }

  addEvents(line: EventsLine): void {
    this.#follow(line);
    this.#batch.rawEvents.push(rawEventsOf(line));
    this.#commit();
    this.#current.events += line.events.length;
  }

  add(line: GameLine, size: number): void {
    this.#follow(line);
    this.#current.isWhole = true;
    this.count++;
    const table = replayGame(line, this.#store);
    if (table) {
      this.#batch.tables.push(table);
    } else {
      this.damaged++;
      this.#batch.rawTables.push({ ...line, record: jsonOf(line.record) });
      this.#batch.rawEvents.push(rawEventsOf(line));
    }
    this.#batch.size += size;
    if (this.#batch.size >= COMMIT_BYTES) this.#commit();
  }

  finish(): void {
    this.#dropIfDeleted();
    this.#commit();
  }

  #follow({ id, first }: EventsLine | GameLine): void {
    if (id > this.#current.id) {
      this.#dropIfDeleted();
      this.#current = { id, events: 0, isWhole: false };
    }
    if (id < this.#current.id || this.#current.isWhole) throw damagedBackup({ how: 'games-order' });
    if (first !== this.#current.events) throw damagedBackup({ how: 'parts-missing' });
  }

  /** A game that was deleted as it was being backed up has events and no line of its own. */
  #dropIfDeleted(): void {
    if (!this.#current.isWhole) this.#batch.deletedTables.push(this.#current.id);
  }

  #commit(): void {
    this.#store.commit(this.#batch);
    this.#batch = emptyBatch();
  }
}

function emptyBatch() {
  return {
    tables: [] as TableWrite[],
    rawTables: [] as RawTable[],
    rawEvents: [] as RawEvents[],
    deletedTables: [] as number[],
    size: 0,
  };
}

/** The events of its earlier lines are read back from `store`. */
function replayGame(line: GameLine, store: Store): TableWrite | undefined {
  const { id, playedAt, first } = line;
  try {
    const record = withNobodySeated(tableRecordSchema.parse(line.record));
    const last = line.events.map(([time, event]) => ({ time, event: storedEventSchema.parse(event) }));
    if (record.id !== id || record.playedAt !== playedAt || record.eventCount !== first + last.length) return undefined;
    const events = first > 0 ? concat(store.events(id, first), last) : last;
    const write = writeOf({ ...loadTable(record, events), unsaved: last });
    if (write.entry) gameListingSchema.parse(write.entry.card);
    return write;
  } catch {
    return undefined;
  }
}

function* concat(...parts: Iterable<TimedEvent>[]): Generator<TimedEvent> {
  for (const part of parts) yield* part;
}

function rawEventsOf({ id, first, events }: EventsLine | GameLine): RawEvents {
  return { id, first, events: events.map(([time, event]) => ({ time, json: jsonOf(event) })) };
}

function jsonOf(value: unknown): string {
  return JSON.stringify(value ?? null);
}

/** Backs up a house that is about to be replaced, unless it holds nothing. */
export async function saveSafetyCopy(house: SavedHouse): Promise<RestoreResult> {
  if (isEmpty(contentsOf(house.store))) return { keptAs: null };
  const time = formatLocalTime(new Date()).replaceAll(':', '').replace(' ', '-');
  const stem = resolve(house.folder, `before-restore-${time}`);
  let path = stem + BACKUP_EXTENSION;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${BACKUP_EXTENSION}`;
  try {
    await writeFileAtomically(path, streamBackup(house));
    return { keptAs: path, ...(house.store.progress.isDamaged() && { damagedProgress: true }) };
  } catch (error) {
    throw new RefusedFileError({ code: 'no-safety-copy', ...causeOf(error) });
  }
}

/**
 * Puts a staged house in this one's place, in one commit. The devices, the house code and the port stay.
 * The word lists go first: each is named by its content, so one that arrives without its games does no harm.
 */
export function replaceHouse({ store, folder }: SavedHouse, staged: StagedBackup): void {
  try {
    mkdirSync(wordListFolderIn(folder), { recursive: true });
    for (const file of readdirSync(wordListFolderIn(staged.folder))) {
      const from = join(wordListFolderIn(staged.folder), file);
      withFile(from, 'r+', fsyncSync);
      renameSync(from, join(wordListFolderIn(folder), file));
    }
    const own = store.settings() ?? startupSettings(store, { open: false });
    store.replaceWith(staged.folder, { ...own, ...staged.settings });
  } catch (error) {
    throw new RefusedFileError({ code: 'restore-failed', ...causeOf(error) });
  }
}

export function contentsOf(
  store: Store,
  settings: Household['settings'] | undefined = store.settings(),
): HouseContents {
  return {
    name: settings?.name ?? '',
    games: store.tableCount(),
    people: store.people().filter(({ sameAs }) => sameAs === null).length,
    houseWords: sum(Object.values(settings?.houseWords ?? {}).map(houseWordCount)),
    lists: settings?.lists.length ?? 0,
  };
}

/** Where a backup is unpacked. It is inside the data folder, since the temporary folder may be small or on another disk. */
export function makeStagingFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return mkdtempSync(join(folder, '.restoring-'));
}

export function removeStagingFolder(stagingFolder: string): void {
  try {
    rmSync(stagingFolder, { recursive: true, force: true });
  } catch {
    // Windows keeps hold of a database until its statements are collected. The next start clears it away.
  }
}

/** Whatever a restore that was killed has left behind. */
export function removeOldStagingFolders(folder: string): void {
  for (const name of readdirSync(folder)) if (/^\.restoring-\w{6}$/.test(name)) removeStagingFolder(join(folder, name));
}
