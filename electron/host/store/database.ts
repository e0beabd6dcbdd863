import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../trouble.ts';
import { checkWritable, describeFileError, findWalDamage } from './folder-check.ts';
import { HISTORY_SCHEMA } from './history-index.ts';

export type Database = DatabaseSyncInstance;

export const FORMAT_VERSION = 1;

/** "Tile", in SQLite's header field for telling one program's files from another's. */
const APPLICATION_ID = 0x54696c65;

const SCHEMA = `
  CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL) STRICT;
  CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT, token_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL, owner INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, colour INTEGER NOT NULL, usual TEXT NOT NULL, same_as INTEGER
  ) STRICT;
  CREATE TABLE streams (
    device INTEGER NOT NULL, id TEXT NOT NULL, ack TEXT NOT NULL, PRIMARY KEY (device, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, ended INTEGER NOT NULL, played_at INTEGER NOT NULL, json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX tables_by_age ON tables (ended, played_at);
  CREATE TABLE events (
    table_id INTEGER NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
  ) STRICT, WITHOUT ROWID;
  ${HISTORY_SCHEMA}
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`;

/** The rest are large, and damage to them costs only the games that it touches. */
const ESSENTIAL_TABLES = ['settings', 'devices', 'people', 'streams', 'tables'];

const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

export function databasePath(folder: string): string {
  return join(folder, 'house.sqlite');
}

/**
 * Opens the house's file for this process alone. A file that cannot be opened is never replaced, and no row of it changes.
 * SQLite finds damage only in what it reads, so `readEssentials` reads what the house cannot wake without.
 */
export function openDatabase(folder: string, readEssentials: (database: Database) => void): Database {
  const file = databasePath(folder);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    checkWritable(file);
    const harm = findWalDamage(file);
    if (harm) throw damagedDatabase(file, harm);
    database = new DatabaseSync(file);
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const isNew = numberFrom(database, 'SELECT count(*) FROM sqlite_schema') === 0;
    if (!isNew) inspect(database, file, readEssentials);
    startWriting(database, isNew);
    return database;
  } catch (error) {
    database?.close();
    throw error instanceof UserError ? error : toOpenError(error, folder, file);
  }
}

/**
 * The driver really closes a connection only when its statements have been garbage-collected, and the lock would last
 * until then. It can be given up sooner, though not in WAL mode, and it goes with the next read.
 */
export function closeDatabase(database: Database): void {
  try {
    database.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema');
  } catch {
    // A full disk. Everything is safe in the WAL, and the lock goes when the process does.
  }
  database.close();
}

export function inTransaction(database: Database, write: () => void): void {
  database.exec('BEGIN IMMEDIATE');
  try {
    write();
    database.exec('COMMIT');
  } catch (error) {
    // On a full disk SQLite has rolled back already, and a second ROLLBACK would throw.
    if (database.isTransaction) database.exec('ROLLBACK');
    throw isDamage(error) ? new UserError('its file of games is damaged', { cause: error }) : error;
  }
}

function numberFrom(database: Database, query: string): number {
  return Number(Object.values(database.prepare(query).get() as object)[0]);
}

function inspect(database: Database, file: string, readEssentials: (database: Database) => void): void {
  if (numberFrom(database, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw new UserError(`${file} is not a Tilehouse file. It has been left as it is.`);
  }
  const version = numberFrom(database, 'PRAGMA user_version');
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `${file} was saved by a newer Tilehouse (format ${version}; this one reads up to ${FORMAT_VERSION}). ` +
        'It has been left as it is. Update Tilehouse to open it.',
    );
  }
  try {
    readEssentials(database);
    for (const table of ESSENTIAL_TABLES) checkIntegrity(database, table);
  } catch {
    throw damagedDatabase(file, 'its settings, people or list of games cannot be read');
  }
  if (!hasEveryColumn(database)) throw damagedDatabase(file, 'its tables are not as they were made');
}

/** One changed letter in the stored schema renames a column, and SQLite sees nothing wrong in that. */
function hasEveryColumn(database: Database): boolean {
  const model = new DatabaseSync(':memory:');
  model.exec(SCHEMA);
  const [wanted, found] = [columnsIn(model), columnsIn(database)];
  model.close();
  return wanted.every((column) => found.includes(column));
}

function columnsIn(database: Database): string[] {
  const query = `SELECT owner.name || '.' || field.name AS name
    FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field WHERE owner.type = 'table'`;
  return (database.prepare(query).all() as { name: string }[]).map(({ name }) => name);
}

/** A spoilt page or index can hide rows without any error. */
function checkIntegrity(database: Database, table: string): void {
  const { integrity_check: verdict } = database.prepare(`PRAGMA integrity_check(${table})`).get() as Record<
    string,
    unknown
  >;
  if (verdict !== 'ok') throw new Error(String(verdict));
}

function startWriting(database: Database, isNew: boolean): void {
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  // Even an empty write takes the lock, which is then held until the file is closed.
  inTransaction(database, () => isNew && database.exec(SCHEMA));
}

function damagedDatabase(file: string, what: string): UserError {
  return new UserError(
    `${file} is damaged (${what}). It has been left as it is. ` +
      'To go on, move its folder elsewhere, and restore a backup or start afresh.',
  );
}

function sqliteCodeOf(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined;
}

/** The driver gives no result code with a query that fails part-way, only SQLite's wording. */
function isDamage(error: unknown): boolean {
  const result = sqliteCodeOf(error);
  return result === SQLITE_CORRUPT || result === SQLITE_NOTADB || messageOf(error).includes('disk image is malformed');
}

function toOpenError(error: unknown, folder: string, file: string): UserError {
  if (sqliteCodeOf(error) === SQLITE_BUSY) {
    return new UserError(`Another Tilehouse is using ${folder}. Close it, or choose another folder with --data.`);
  }
  if (isDamage(error)) return damagedDatabase(file, messageOf(error));
  return new UserError(`Games cannot be saved in ${folder}: ${describeFileError(error) ?? messageOf(error)}.`);
}
