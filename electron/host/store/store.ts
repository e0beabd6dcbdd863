import type { StatementSyncInstance } from '@photostructure/sqlite';
import type { Ack, Best, DeviceId, PersonId, TableId } from '../../../shared/protocol/views.ts';
import { closeDatabase, inTransaction, openDatabase, type Database } from './database.ts';
import {
  person,
  settings,
  storedEvent,
  tableRecord,
  type Device,
  type Person,
  type Settings,
  type TableRecord,
  type TimedEvent,
} from './records.ts';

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
  readonly marks: readonly (Best & { readonly person: PersonId })[];
}

export interface RecordRun {
  readonly setup: unknown;
  readonly events: readonly TimedEvent[];
  readonly mark: number;
}

/** All that one commit writes. */
export interface Writes {
  readonly settings?: Settings | undefined;
  readonly devices?: readonly Device[];
  readonly removedDevices?: readonly DeviceId[];
  readonly people?: readonly Person[];
  readonly deletedPeople?: readonly PersonId[];
  readonly streams?: readonly StreamRecord[];
  readonly tables?: readonly TableWrite[];
  readonly deletedTables?: readonly TableId[];
}

type Value = string | number | null;

/** A person, and everyone who has been merged into them. */
const SAME_PERSON = 'person IN (SELECT id FROM people WHERE id = ?1 OR same_as = ?1)';

/** The house's one SQLite file. All SQL that reads or writes its rows is here. */
export class Store {
  #database: Database;
  readonly #statements = new Map<string, StatementSyncInstance>();

  constructor(folder: string, open = openDatabase) {
    this.#database = open(folder, (database) => {
      this.#database = database;
      this.settings();
      this.devices();
      this.people();
      this.ack(0, '');
      this.lastId('tables');
      this.currentTables(1);
      this.guestsLastPlayed();
    });
  }

  settings(): Settings | undefined {
    const [row] = this.#all<{ json: string }>('SELECT json FROM settings');
    return row && settings.parse(JSON.parse(row.json));
  }

  devices(): Device[] {
    type Row = Omit<Device, 'owner'> & { owner: number };
    const rows = this.#all<Row>('SELECT id, token_hash AS tokenHash, name, owner FROM devices');
    return rows.map((row) => ({ ...row, owner: row.owner === 1 }));
  }

  people(): Person[] {
    return this.#all<{ usual: string }>('SELECT id, name, colour, usual, same_as AS sameAs FROM people').map((row) =>
      person.parse({ ...row, usual: JSON.parse(row.usual) as unknown }),
    );
  }

  /** The highest id ever given, so that a deleted row's id is never given again. */
  lastId(of: 'devices' | 'tables' | 'people'): number {
    return this.#all<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = ?', of)[0]?.seq ?? 0;
  }

  /** A damaged one counts as none, and the page's own count is then believed. */
  ack(device: DeviceId, stream: string): Ack | undefined {
    const query = 'SELECT ack FROM streams WHERE device = ? AND id = ? AND json_valid(ack)';
    const [row] = this.#all<{ ack: string }>(query, device, stream);
    return row && (JSON.parse(row.ack) as Ack);
  }

  /** Every unfinished table, and the latest finished ones. */
  currentTables(finished: number): TableId[] {
    return [
      ...this.#all<{ id: number }>('SELECT id FROM tables WHERE ended = 0'),
      ...this.#all<{ id: number }>('SELECT id FROM tables WHERE ended = 1 ORDER BY played_at DESC LIMIT ?', finished),
    ].map(({ id }) => id);
  }

  /** Throws if the table's rows are damaged. */
  table(id: TableId): { record: TableRecord; events: TimedEvent[] } | undefined {
    const [row] = this.#all<{ json: string }>('SELECT json FROM tables WHERE id = ?', id);
    if (!row) return undefined;
    const record = tableRecord.parse(JSON.parse(row.json));
    if (record.id !== id) throw new Error(`Table ${id} calls itself ${record.id}`);
    if (record.claims.some(({ seat }) => !record.seats[seat])) throw new Error('A claim to no seat');
    const events = this.#all<{ time: number; json: string }>(
      'SELECT time, json FROM events WHERE table_id = ? ORDER BY number',
      id,
    ).map(({ time, json }) => ({ time, event: storedEvent.parse(JSON.parse(json)) }));
    if (events.length !== record.eventCount) throw new Error(`${events.length} events of ${record.eventCount}`);
    return { record, events };
  }

  /** When a table with a guest at it was last played, or 0. Only the latest tables are looked at. */
  guestsLastPlayed(): number {
    const [row] = this.#all<{ at: number | null }>(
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
    return this.#all(query, hash).length > 0;
  }

  bests(person: PersonId): Best[] {
    return this.#all<Best>(
      `SELECT contest, iif(best = 'lowest', min(value), max(value)) AS value, best
       FROM marks WHERE ${SAME_PERSON} GROUP BY contest`,
      person,
    ).map((row) => ({ ...row }));
  }

  /** The game that holds a player's lowest mark in a contest. Throws if that game is damaged. */
  recordRun(person: PersonId, contest: string): RecordRun | undefined {
    const query = `SELECT table_id AS id, value FROM marks WHERE ${SAME_PERSON} AND contest = ?2 ORDER BY value LIMIT 1`;
    const [row] = this.#all<{ id: number; value: number }>(query, person, contest);
    const saved = row && this.table(row.id);
    return saved && { setup: saved.record.setup, events: saved.events, mark: row.value };
  }

  /** All or nothing, and on the disk when it returns. */
  commit(writes: Writes): void {
    inTransaction(this.#database, () => {
      if (writes.settings) this.#run('REPLACE INTO settings VALUES (1, ?)', JSON.stringify(writes.settings));
      for (const { id, tokenHash, name, owner } of writes.devices ?? []) {
        this.#run('REPLACE INTO devices VALUES (?, ?, ?, ?)', id, tokenHash, name, Number(owner));
      }
      for (const { id, name, colour, usual, sameAs } of writes.people ?? []) {
        this.#run('REPLACE INTO people VALUES (?, ?, ?, ?, ?)', id, name, colour, JSON.stringify(usual), sameAs);
      }
      for (const id of writes.deletedPeople ?? []) {
        this.#run('DELETE FROM people WHERE id = ?', id);
        this.#run('DELETE FROM marks WHERE person = ?', id);
      }
      for (const { device, id, ack } of writes.streams ?? []) {
        this.#run('REPLACE INTO streams VALUES (?, ?, ?)', device, id, JSON.stringify(ack));
      }
      for (const table of writes.tables ?? []) this.#writeTable(table);
      for (const id of writes.removedDevices ?? []) {
        this.#run('DELETE FROM devices WHERE id = ?', id);
        this.#run('DELETE FROM streams WHERE device = ?', id);
      }
      for (const id of writes.deletedTables ?? []) {
        this.#run('DELETE FROM tables WHERE id = ?', id);
        this.#run('DELETE FROM events WHERE table_id = ?', id);
        this.#run('DELETE FROM marks WHERE table_id = ?', id);
      }
    });
  }

  close(): void {
    closeDatabase(this.#database);
  }

  #writeTable({ record, ended, events, marks }: TableWrite): void {
    const { id, playedAt, eventCount } = record;
    this.#run('REPLACE INTO tables VALUES (?, ?, ?, ?)', id, Number(ended), playedAt, JSON.stringify(record));
    events.forEach(({ time, event }, index) => {
      const number = eventCount - events.length + index;
      this.#run('INSERT INTO events VALUES (?, ?, ?, ?)', id, number, time, JSON.stringify(event));
    });
    marks.forEach(({ person, contest, value, best }, number) => {
      this.#run('INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?, ?, ?)', id, number, person, contest, value, best);
    });
  }

  #all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  #run(sql: string, ...values: Value[]): void {
    this.#statement(sql).run(...values);
  }

  #statement(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
