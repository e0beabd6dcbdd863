import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { equal } from 'node:assert/strict';
import { accessSync, constants, mkdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describeCause } from '../../../shared/protocol/causes.ts';
import { causeOf, messageOf, SQLITE, sqliteCodeOf, UserError, type Wording } from '../system/errors.ts';
import { readStart } from '../system/files.ts';
import { APPLICATION_ID, FORMAT_VERSION, migration } from './schema.ts';

export type Database = DatabaseSyncInstance;

/** The rest are large, and damage to them costs only the games that it touches. */
const ESSENTIAL_TABLES = ['settings', 'devices', 'people', 'streams', 'tables'];

const WAL_HEADER_BYTES = 32;
/** The last bit gives the byte order of the log's checksums. */
const WAL_MAGIC = [0x377f0682, 0x377f0683];

export function databasePath(folder: string): string {
  return join(folder, 'house.sqlite');
}

/**
 * Opens the house's file for this process alone. A file that cannot be opened is never replaced, and no row of it changes.
 * SQLite finds damage only in what it reads, so `readEssentials` reads what the house cannot start without.
 */
export function openDatabase(folder: string, readEssentials: (database: Database) => void): Database {
  const file = databasePath(folder);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    checkWritable(file);
    checkWal(file);
    database = new DatabaseSync(file);
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const isNew = valueOf(database, 'SELECT count(*) FROM sqlite_schema') === 0;
    const version = isNew ? 0 : inspect(database, file, readEssentials);
    // Without `fullfsync`, a sync on macOS stops at the drive's cache. Other systems ignore it.
    database.exec('PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (!isNew && version < FORMAT_VERSION) saveCopy(database, join(folder, `house.format-${version}.sqlite`));
    // Even an empty write takes the lock, which is then held until the file is closed.
    inTransaction(database, () => version < FORMAT_VERSION && database?.exec(migration(version)));
    return database;
  } catch (error) {
    database?.close();
    throw toOpenError(error, folder, 'save');
  }
}

/** An older Tilehouse refuses a migrated file, and this copy is the way back. */
function saveCopy(database: Database, copy: string): void {
  rmSync(copy, { force: true });
  try {
    new Statements(database).run('VACUUM INTO ?', copy);
  } catch (error) {
    rmSync(copy, { force: true });
    // Damage to one game must not keep the house shut, and the migration changes no row.
    if (!isDamage(error)) throw error;
  }
}

/** Writes nothing, and so works on a full disk. No host can start in the folder until it is closed. */
export function openDatabaseToRead(folder: string, readEssentials: (database: Database) => void): Database {
  const file = databasePath(folder);
  let database: Database | undefined;
  try {
    checkWal(file);
    // Not in SQLite's read-only mode, which reads a log only through an index file that it has to write.
    database = new DatabaseSync(file);
    database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA query_only = ON');
    if (valueOf(database, 'SELECT count(*) FROM sqlite_schema') === 0) throw damagedDatabase(file, () => 'it is empty');
    inspect(database, file, readEssentials);
    return database;
  } catch (error) {
    database?.close();
    throw toOpenError(error, folder, 'read');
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

type SqlValue = string | number | null;

/** Runs SQL on one connection, preparing each statement once. */
export class Statements {
  readonly #database: Database;
  readonly #prepared = new Map<string, StatementSyncInstance>();

  constructor(database: Database) {
    this.#database = database;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  /** The first value of each row. */
  column<Value>(sql: string, ...values: SqlValue[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...values).flatMap((row) => Object.values(row).slice(0, 1));
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.#statement(sql).run(...values);
  }

  #statement(sql: string): StatementSyncInstance {
    const statement = this.#prepared.get(sql) ?? this.#database.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }
}

function valueOf(database: Database, query: string): unknown {
  return new Statements(database).column(query)[0];
}

/** Returns the file's format. */
function inspect(database: Database, file: string, readEssentials: (database: Database) => void): number {
  if (valueOf(database, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw new UserError((t) => t('{file} is not a Tilehouse file. It has been left as it is.', { file }));
  }
  const version = Number(valueOf(database, 'PRAGMA user_version'));
  if (version > FORMAT_VERSION) {
    throw new UserError((t) =>
      t(
        '{file} was saved by a newer Tilehouse (format {version}; this one reads up to {known}). It has been left as it is. Update Tilehouse to open it.',
        { file, version, known: FORMAT_VERSION },
      ),
    );
  }
  try {
    readEssentials(database);
    // A damaged page or index can hide rows without any error.
    for (const table of ESSENTIAL_TABLES) equal(valueOf(database, `PRAGMA integrity_check(${table})`), 'ok');
  } catch {
    throw damagedDatabase(file, (t) => t('its settings, people or list of games cannot be read'));
  }
  if (!hasTablesOf(version, database)) throw damagedDatabase(file, (t) => t('its tables are not as they were made'));
  return version;
}

/** One changed letter in the stored schema renames a column, and SQLite sees nothing wrong in that. */
function hasTablesOf(version: number, database: Database): boolean {
  if (version < 1) return false;
  const model = new DatabaseSync(':memory:');
  model.exec(migration(0, version));
  const [wanted, found] = [columnsIn(model), columnsIn(database)];
  model.close();
  return wanted.every((column) => found.includes(column));
}

function columnsIn(database: Database): string[] {
  const query = `SELECT owner.name || '.' || field.name
    FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field WHERE owner.type = 'table'`;
  return new Statements(database).column(query);
}

function damagedDatabase(file: string, how: Wording): UserError {
  return new UserError((t) =>
    t(
      '{file} is damaged ({how}). It has been left as it is. To go on, move its folder elsewhere, and restore a backup or start afresh.',
      { file, how: how(t) },
    ),
  );
}

/** The driver gives no result code with a query that fails part-way, only SQLite's wording. */
export function isDamage(error: unknown): boolean {
  return causeOf(error).causeCode === 'damaged' || messageOf(error).includes('disk image is malformed');
}

export function toOpenError(error: unknown, folder: string, use: 'save' | 'read'): UserError {
  if (error instanceof UserError) return error;
  if (sqliteCodeOf(error) === SQLITE.BUSY) {
    return new UserError((t) =>
      t('Another Tilehouse is using {folder}. Close it, or choose another folder with --data.', { folder }),
    );
  }
  if (isDamage(error)) return damagedDatabase(databasePath(folder), (t) => t('it cannot be read as a database'));
  return new UserError((t) => {
    const cause = describeCause(causeOf(error), t);
    return use === 'save'
      ? t('Games cannot be saved in {folder}: {cause}.', { folder, cause })
      : `Games cannot be read in ${folder}: ${cause}.`;
  });
}

/** Throws unless the file and its write-ahead log can be written, which SQLite would report obscurely. */
function checkWritable(file: string): void {
  if (statOf(file)?.isDirectory()) throw new Error(`${basename(file)} is a folder`);
  for (const path of [dirname(file), file, `${file}-wal`]) if (statOf(path)) accessSync(path, constants.W_OK);
}

/** After a kill, the log holds the latest moves. SQLite deletes one that it cannot use, and reports nothing. */
function checkWal(file: string): void {
  const log = `${file}-wal`;
  if ((statOf(log)?.size ?? 0) <= WAL_HEADER_BYTES) return;
  if (!statOf(file)?.size) throw damagedDatabase(file, (t) => t('it is empty or missing, though its log is not'));
  const magic = readStart(log, WAL_HEADER_BYTES).readUInt32BE();
  if (!WAL_MAGIC.includes(magic))
    throw damagedDatabase(file, (t) => t('its log, {log}, cannot be read', { log: basename(log) }));
}

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}
