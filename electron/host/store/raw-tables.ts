import type { TableId } from '../../../shared/protocol/views.ts';
import type { Statements } from './statements.ts';

/** A table's rows as JSON text that nobody has checked. */
export interface RawTable {
  readonly id: TableId;
  readonly ended: boolean;
  readonly playedAt: number;
  readonly record: string;
  readonly events: readonly { readonly time: number; readonly json: string }[];
}

/** On one line. What is too damaged to be JSON becomes a string. */
const AS_JSON = 'iif(json_valid(json), json(json), json_quote(json))';

export function rawTableAfter(sql: Statements, id: TableId): RawTable | undefined {
  const [row] = sql.all<{ id: number; ended: number; playedAt: number; record: string }>(
    `SELECT id, ended, played_at AS playedAt, ${AS_JSON} AS record FROM tables WHERE id > ? ORDER BY id LIMIT 1`,
    id,
  );
  const query = `SELECT time, ${AS_JSON} AS json FROM events WHERE table_id = ? ORDER BY number`;
  return row && { ...row, ended: row.ended === 1, events: sql.all(query, row.id) };
}

/** `first` is the number of the first event given. */
export function writeRawTable(sql: Statements, { id, ended, playedAt, record, events }: RawTable, first = 0): void {
  sql.run('REPLACE INTO tables VALUES (?, ?, ?, ?)', id, Number(ended), playedAt, record);
  events.forEach(({ time, json }, index) => {
    sql.run('INSERT INTO events VALUES (?, ?, ?, ?)', id, first + index, time, json);
  });
}
