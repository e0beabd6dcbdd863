import type { Ack, DeviceId, PersonalBest, PersonId, TableId } from '../../../shared/protocol/views.ts';
import { closeDatabase, databasePath, inTransaction, openDatabase, Statements, type Database } from './database.ts';
import {
  countGamesOnce,
  gamesCountedTwice,
  HistoryReader,
  removeHistoryEntry,
  writeHistoryEntry,
  type HistoryEntry,
} from './history.ts';
import { deleteProgress, ProgressReader, writeProgress, type ProgressKey, type ProgressRow } from './progress.ts';
import { RawTableReader, type RawEvents, type RawTable } from './raw-tables.ts';
import {
  personSchema,
  settingsSchema,
  storedEventSchema,
  tableRecordSchema,
  type Device,
  type Person,
  type Settings,
  type TableRecord,
  type TimedEvent,
} from './records.ts';
import { RESTORED_TABLES } from './schema.ts';

export interface StreamRecord {
  readonly device: DeviceId;
  readonly id: string;
  readonly ack: Ack;
}

export interface TableWrite {
  readonly record: TableRecord;
  readonly ended: boolean;
  /** The last of the record's events: those not yet saved. */
  readonly events: readonly TimedEvent[];
  readonly entry: HistoryEntry | undefined;
}

/** All that one commit writes. */
export interface Writes {
  readonly settings?: Settings | undefined;
  readonly devices?: readonly Device[];
  readonly removedDevices?: readonly DeviceId[];
  readonly people?: readonly Person[];
  readonly deletedPeople?: readonly PersonId[];
  readonly progress?: readonly ProgressRow[];
  readonly deletedProgress?: readonly ProgressKey[];
  readonly streams?: readonly StreamRecord[];
  readonly tables?: readonly TableWrite[];
  readonly rawTables?: readonly RawTable[];
  readonly rawEvents?: readonly RawEvents[];
  readonly deletedTables?: readonly TableId[];
  /** No id up to these will be given. */
  readonly lastIds?: Readonly<Record<Counted, number>>;
}

const COUNTED = ['tables', 'people'] as const;
type Counted = (typeof COUNTED)[number];

/** The house's one SQLite file. All SQL that reads or writes its rows is in this folder. */
export class Store {
  readonly history: HistoryReader;
  readonly progress: ProgressReader;
  readonly raw: RawTableReader;
  readonly #database: Database;
  #sql: Statements;

  constructor(folder: string, open = openDatabase) {
    this.#database = open(folder, (database) => {
      this.#sql = new Statements(database);
      this.settings();
      this.devices();
      this.people();
      this.ack(0, '');
      this.lastId('tables');
      this.currentTables(1);
      this.guestsLastPlayed();
    });
    this.#sql = new Statements(this.#database);
    this.history = new HistoryReader(this.#sql);
    this.#recountOldMerges();
    this.progress = new ProgressReader(this.#sql);
    this.raw = new RawTableReader(this.#sql);
  }

  settings(): Settings | undefined {
    const [row] = this.#sql.all<{ json: string }>('SELECT json FROM settings');
    return row && settingsSchema.parse(JSON.parse(row.json));
  }

  devices(): Device[] {
    type Row = Omit<Device, 'owner'> & { owner: number };
    const rows = this.#sql.all<Row>('SELECT id, token_hash AS tokenHash, name, owner FROM devices');
    return rows.map((row) => ({ ...row, owner: row.owner === 1 }));
  }

  people(): Person[] {
    return this.#sql
      .all<{ usual: string }>('SELECT id, name, colour, usual, same_as AS sameAs FROM people')
      .map((row) => personSchema.parse({ ...row, usual: JSON.parse(row.usual) as unknown }));
  }

  /** The highest id ever given, so that a deleted row's id is never given again. */
  lastId(of: 'devices' | 'tables' | 'people'): number {
    return this.#sql.column<number>('SELECT seq FROM main.sqlite_sequence WHERE name = ?', of)[0] ?? 0;
  }

  /** A damaged one counts as none, and the client's own count is then believed. */
  ack(device: DeviceId, stream: string): Ack | undefined {
    const query = 'SELECT ack FROM streams WHERE device = ? AND id = ? AND json_valid(ack)';
    const [row] = this.#sql.all<{ ack: string }>(query, device, stream);
    return row && (JSON.parse(row.ack) as Ack);
  }

  /** Every unfinished table, and then the latest finished ones, each latest first. */
  currentTables(finished: number): TableId[] {
    return [
      ...this.#sql.column<TableId>('SELECT id FROM tables WHERE ended = 0 ORDER BY played_at DESC, id DESC'),
      ...this.#sql.column<TableId>('SELECT id FROM tables WHERE ended = 1 ORDER BY played_at DESC LIMIT ?', finished),
    ];
  }

  /** Throws if it is damaged. */
  record(id: TableId): TableRecord | undefined {
    const [row] = this.#sql.all<{ json: string }>('SELECT json FROM tables WHERE id = ?', id);
    if (!row) return undefined;
    const record = tableRecordSchema.parse(JSON.parse(row.json));
    if (record.id !== id) throw new Error(`Table ${id} calls itself ${record.id}`);
    if (record.claims.some(({ seat }) => !record.seats[seat])) throw new Error('A claim to no seat');
    return record;
  }

  /** Read as they are needed. Throws if one is damaged, or if there are not `count` of them. */
  *events(id: TableId, count: number): Generator<TimedEvent> {
    let found = 0;
    for (const { time, json } of this.raw.events(id)) {
      found++;
      yield { time, event: storedEventSchema.parse(JSON.parse(json)) };
    }
    if (found !== count) throw new Error(`${found} events of ${count}`);
  }

  /** Throws if the table's rows are damaged. */
  table(id: TableId): { record: TableRecord; events: TimedEvent[] } | undefined {
    const record = this.record(id);
    return record && { record, events: [...this.events(id, record.eventCount)] };
  }

  /** When a table with a guest at it was last played, or 0. Only the latest tables are looked at. */
  guestsLastPlayed(): number {
    const [row] = this.#sql.all<{ at: number | null }>(
      `SELECT max(played_at) AS at
       FROM (SELECT played_at, json FROM tables WHERE json_valid(json) ORDER BY id DESC LIMIT 100) AS latest,
         json_each(latest.json, '$.seats') AS seat
       JOIN devices ON devices.id = latest.json ->> (seat.fullkey || '.device') AND NOT devices.owner`,
    );
    return row?.at ?? 0;
  }

  /** Whether any game was begun with a word list. */
  usesList(hash: string): boolean {
    const query = `SELECT 1 FROM tables WHERE iif(json_valid(json), json ->> '$.words.hash', NULL) = ? LIMIT 1`;
    return this.#sql.all(query, hash).length > 0;
  }

  bests(person: PersonId, categories: readonly string[]): PersonalBest[] {
    return categories.flatMap((contest) =>
      this.history.best(person, contest, 1).map(({ value }) => ({ contest, value })),
    );
  }

  tableCount(): number {
    return this.#sql.column<number>('SELECT count(*) FROM tables')[0] ?? 0;
  }

  /** All or nothing, and on the disk when it returns. */
  commit(writes: Writes): void {
    inTransaction(this.#database, () => this.#write(writes));
  }

  /** In one commit, drops every game and person and takes those of the closed store in another folder. */
  replaceWith(folder: string, settings: Settings): void {
    this.#sql.run('ATTACH ? AS other', databasePath(folder));
    try {
      inTransaction(this.#database, () => {
        for (const name of RESTORED_TABLES) {
          this.#database.exec(`DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM other.${name}`);
        }
        const given = this.#sql.all<{ name: Counted; seq: number }>('SELECT name, seq FROM other.sqlite_sequence');
        for (const { name, seq } of given) this.#skipIds(name, seq);
        this.#write({ settings });
      });
    } finally {
      this.#database.exec('DETACH other');
    }
  }

  close(): void {
    closeDatabase(this.#database);
  }

  /** The first release left such games counted twice. */
  #recountOldMerges(): void {
    try {
      if (gamesCountedTwice(this.#sql).length > 0) inTransaction(this.#database, () => countGamesOnce(this.#sql));
    } catch {
      // A full disk or a damaged history must not keep the house shut. The next start tries again.
    }
  }

  #write(writes: Writes): void {
    const sql = this.#sql;
    if (writes.settings) sql.run('REPLACE INTO settings VALUES (1, ?)', JSON.stringify(writes.settings));
    for (const { id, tokenHash, name, owner } of writes.devices ?? []) {
      sql.run('REPLACE INTO devices VALUES (?, ?, ?, ?)', id, tokenHash, name, Number(owner));
    }
    for (const { id, name, colour, usual, sameAs } of writes.people ?? []) {
      sql.run('REPLACE INTO people VALUES (?, ?, ?, ?, ?)', id, name, colour, JSON.stringify(usual), sameAs);
    }
    if (writes.people?.some(({ sameAs }) => sameAs !== null)) countGamesOnce(sql);
    for (const row of writes.progress ?? []) writeProgress(sql, row);
    for (const key of writes.deletedProgress ?? []) deleteProgress(sql, key);
    for (const id of writes.deletedPeople ?? []) {
      sql.run('DELETE FROM people WHERE id = ?', id);
      sql.run('DELETE FROM progress WHERE person = ?', id);
    }
    for (const { device, id, ack } of writes.streams ?? []) {
      sql.run('REPLACE INTO streams VALUES (?, ?, ?)', device, id, JSON.stringify(ack));
    }
    for (const table of writes.tables ?? []) this.#writeTable(table);
    for (const table of writes.rawTables ?? []) this.#writeRawTable(table);
    for (const events of writes.rawEvents ?? []) this.#writeRawEvents(events);
    for (const id of writes.removedDevices ?? []) {
      sql.run('DELETE FROM devices WHERE id = ?', id);
      sql.run('DELETE FROM streams WHERE device = ?', id);
    }
    for (const id of writes.deletedTables ?? []) {
      sql.run('DELETE FROM tables WHERE id = ?', id);
      sql.run('DELETE FROM events WHERE table_id = ?', id);
      removeHistoryEntry(sql, id);
    }
    for (const of of COUNTED) if (writes.lastIds) this.#skipIds(of, writes.lastIds[of]);
  }

  #writeTable({ record, ended, events, entry }: TableWrite): void {
    const { id, playedAt, eventCount } = record;
    const rows = events.map(({ time, event }) => ({ time, json: JSON.stringify(event) }));
    this.#writeRawTable({ id, ended, playedAt, record: JSON.stringify(record) });
    this.#writeRawEvents({ id, first: eventCount - events.length, events: rows });
    if (entry) writeHistoryEntry(this.#sql, entry);
  }

  #writeRawTable({ id, ended, playedAt, record }: RawTable): void {
    this.#sql.run('REPLACE INTO tables VALUES (?, ?, ?, ?)', id, Number(ended), playedAt, record);
  }

  #writeRawEvents({ id, first, events }: RawEvents): void {
    events.forEach(({ time, json }, index) => {
      this.#sql.run('INSERT INTO events VALUES (?, ?, ?, ?)', id, first + index, time, json);
    });
  }

  #skipIds(of: Counted, upTo: number): void {
    const last = Math.max(this.lastId(of), upTo);
    this.#sql.run('DELETE FROM main.sqlite_sequence WHERE name = ?', of);
    this.#sql.run('INSERT INTO main.sqlite_sequence VALUES (?, CAST(? AS INTEGER))', of, last);
  }
}
