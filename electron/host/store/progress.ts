// What each person has done alone: puzzles, drill cards and ratings. The store does not look inside a row.
import type { PersonId } from '../../../shared/protocol/views.ts';
import { isDamage, type Statements } from './database.ts';

export interface ProgressKey {
  readonly person: PersonId;
  readonly topic: string;
  readonly key: string;
}

export interface ProgressRow extends ProgressKey {
  /** Where two people who are merged have the same key, the row with the higher merit is kept. */
  readonly merit: number;
  readonly json: string;
}

const SELECT = 'SELECT person, topic, key, merit, json FROM progress';
const ROWS_PER_QUERY = 500;

export class ProgressReader {
  readonly #sql: Statements;

  constructor(sql: Statements) {
    this.#sql = sql;
  }

  row({ person, topic, key }: ProgressKey): ProgressRow | undefined {
    return this.#sql.all<ProgressRow>(`${SELECT} WHERE person = ? AND topic = ? AND key = ?`, person, topic, key)[0];
  }

  /** With no topic, in all of them. */
  rowsOf(person: PersonId, topic?: string): ProgressRow[] {
    if (topic === undefined) return this.#sql.all(`${SELECT} WHERE person = ?`, person);
    return this.#sql.all(`${SELECT} WHERE person = ? AND topic = ?`, person, topic);
  }

  /** Everybody's, as far as the file can be read, so that damage here does not cost the backup of the games. */
  *all(): Generator<ProgressRow, 'whole' | 'damaged'> {
    try {
      yield* this.#pages();
      return 'whole';
    } catch (error) {
      if (!isDamage(error)) throw error;
      return 'damaged';
    }
  }

  /** Whether `all` stops short. */
  isDamaged(): boolean {
    const rows = this.all();
    for (let next = rows.next(); ; next = rows.next()) if (next.done) return next.value === 'damaged';
  }

  *#pages(): Generator<ProgressRow> {
    // A house of format 1 that is only being read has no such table.
    if (this.#sql.all(`SELECT 1 FROM sqlite_schema WHERE name = 'progress'`).length === 0) return;
    const query = `${SELECT} WHERE (person, topic, key) > (?, ?, ?) ORDER BY person, topic, key LIMIT ${ROWS_PER_QUERY}`;
    for (let last: ProgressKey | undefined = { person: 0, topic: '', key: '' }; last;) {
      const rows: ProgressRow[] = this.#sql.all(query, last.person, last.topic, last.key);
      yield* rows;
      last = rows[ROWS_PER_QUERY - 1];
    }
  }
}

export function writeProgress(sql: Statements, { person, topic, key, merit, json }: ProgressRow): void {
  sql.run('REPLACE INTO progress VALUES (?, ?, ?, ?, ?)', person, topic, key, merit, json);
}

export function deleteProgress(sql: Statements, { person, topic, key }: ProgressKey): void {
  sql.run('DELETE FROM progress WHERE person = ? AND topic = ? AND key = ?', person, topic, key);
}
