// A table's rows as JSON text that nobody has checked, which is how a backup carries them.
import type { TableId } from '../../../shared/protocol/views.ts';
import { isDamage, type Statements } from './database.ts';

export interface RawTable {
  readonly id: TableId;
  readonly ended: boolean;
  readonly playedAt: number;
  readonly record: string;
}

export interface RawEvent {
  readonly time: number;
  readonly json: string;
}

/** Some of a table's events. `first` is the number of the first. */
export interface RawEvents {
  readonly id: TableId;
  readonly first: number;
  readonly events: readonly RawEvent[];
}

/** On one line. What is too damaged to be JSON becomes a string. */
const AS_JSON = 'iif(json_valid(json), json(json), json_quote(json))';

const EVENTS_PER_QUERY = 200;

export class RawTableReader {
  readonly #sql: Statements;

  constructor(sql: Statements) {
    this.#sql = sql;
  }

  idAfter(id: TableId): TableId | undefined {
    return this.#sql.column<TableId>('SELECT id FROM tables WHERE id > ? ORDER BY id LIMIT 1', id)[0];
  }

  table(id: TableId): RawTable | undefined {
    const query = `SELECT id, ended, played_at AS playedAt, ${AS_JSON} AS record FROM tables WHERE id = ?`;
    const [row] = this.#sql.all<Omit<RawTable, 'ended'> & { ended: number }>(query, id);
    return row && { ...row, ended: row.ended === 1 };
  }

  /** A few at a time, so that a game of any length fits in memory. Those added meanwhile are included. */
  *events(id: TableId, json = 'json'): Generator<RawEvent> {
    const query = `SELECT number, time, ${json} AS json FROM events
      WHERE table_id = ? AND number > ? ORDER BY number LIMIT ${EVENTS_PER_QUERY}`;
    for (let after = -1; ;) {
      const rows = this.#sql.all<RawEvent & { number: number }>(query, id, after);
      const last = rows.at(-1)?.number ?? after;
      // Rows that a damaged file has out of order could lead round in a circle.
      if (last <= after) return;
      after = last;
      yield* rows;
    }
  }

  /** As far as the file can be read, so that damage to one game does not cost the backup of the rest. */
  *readableEvents(id: TableId): Generator<RawEvent> {
    try {
      yield* this.events(id, AS_JSON);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
  }
}
