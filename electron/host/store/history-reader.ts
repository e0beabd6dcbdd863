import type { Kind } from '../../../shared/games.ts';
import { gameListingSchema } from '../../../shared/protocol/history-shapes.ts';
import type { DatedValue, GameListing, GamesCursor, HeadToHead, Totals } from '../../../shared/protocol/history.ts';
import type { PersonId, TableId } from '../../../shared/protocol/views.ts';
import type { Statements } from './statements.ts';

export interface TimeRange {
  readonly since: number;
  readonly before: GamesCursor;
}

export interface SavedRecordEntry extends DatedValue {
  readonly person: PersonId;
  readonly word: string | null;
  /** Lowest is best, whichever way the contest runs. */
  readonly demerit: number;
}

export type HeadToHeadRow = Omit<HeadToHead, 'rival'> & { readonly rival: PersonId | string };

export interface SeatResult extends Pick<Totals, 'score' | 'turns' | 'bonuses'> {
  readonly sharedWin: number;
}

const RECORD_ENTRY_COLUMNS = 'table_id AS "table", played_at AS playedAt, value, person, word, demerit';
const LATEST_IN_RANGE = `played_at >= ? AND (played_at, table_id) < (?, ?) ORDER BY played_at DESC, table_id DESC LIMIT ?`;

/** Reads history's index. Each query walks an index only as far as it answers, so none slows as the games pile up. */
export class HistoryReader {
  readonly #sql: Statements;

  constructor(sql: Statements) {
    this.#sql = sql;
  }

  /** The latest finished games of a kind. */
  latest(kind: Kind, person: PersonId | undefined, { since, before }: TimeRange, count: number): GamesCursor[] {
    const from = person === undefined ? 'games WHERE' : 'results WHERE person = ? AND';
    const query = `SELECT table_id AS id, played_at AS playedAt FROM ${from} kind = ? AND ${LATEST_IN_RANGE}`;
    const who = person === undefined ? [] : [person];
    return this.#sql.all(query, ...who, kind, since, before.playedAt, before.id, count);
  }

  /** The finished games after one, in the order in which they were opened. */
  after(table: TableId, count: number): TableId[] {
    const query = 'SELECT table_id AS id FROM games WHERE table_id > ? ORDER BY table_id LIMIT ?';
    return this.#sql.all<{ id: number }>(query, table, count).map(({ id }) => id);
  }

  /** Nothing if it is damaged. */
  card(table: TableId): GameListing | undefined {
    const [row] = this.#sql.all<{ card: string }>(
      'SELECT card FROM games WHERE table_id = ? AND json_valid(card)',
      table,
    );
    return row && gameListingSchema.safeParse(JSON.parse(row.card)).data;
  }

  /** By seat. */
  results(table: TableId): SeatResult[] {
    const query = 'SELECT score, turns, bonuses, shared_win AS sharedWin FROM results WHERE table_id = ? ORDER BY seat';
    return this.#sql.all(query, table);
  }

  /** Best first. */
  recordEntriesAt(table: TableId): (SavedRecordEntry & { readonly seat: number; readonly contest: string })[] {
    return this.#sql.all(
      `SELECT ${RECORD_ENTRY_COLUMNS}, seat, contest FROM marks WHERE table_id = ? ORDER BY demerit, number`,
      table,
    );
  }

  /** With everyone who has been merged into the person. */
  totals(person: PersonId): Totals[] {
    return this.#sql.all(
      `SELECT kind, company, sum(games) AS games, sum(wins) AS wins, sum(shared_wins) AS sharedWins,
         sum(assisted) AS assisted, sum(score) AS score, sum(turns) AS turns, sum(turn_points) AS turnPoints,
         sum(bonuses) AS bonuses
       FROM totals WHERE person IN (SELECT id FROM people WHERE coalesce(same_as, id) = ?) AND games > 0
       GROUP BY kind, company ORDER BY sum(games) DESC, kind, company`,
      person,
    );
  }

  /** With merges followed on both sides. Those met most often come first. */
  headToHeads(person: PersonId, count: number): HeadToHeadRow[] {
    return this.#sql.all(
      `SELECT coalesce(other.same_as, rival) AS rival, kind, sum(ahead) AS ahead, sum(level) AS level, sum(behind) AS behind
       FROM meetings LEFT JOIN people AS other ON other.id = rival
       WHERE person IN (SELECT id FROM people WHERE coalesce(same_as, id) = ?1)
         AND (coalesce(other.same_as, other.id) != ?1 OR typeof(rival) = 'text') AND ahead + level + behind > 0
       GROUP BY 1, kind ORDER BY sum(ahead + level + behind) DESC, 1, kind LIMIT ?2`,
      person,
      count,
    );
  }

  /** Every contest that somebody has entered. It hops from one name to the next along the index. */
  contests(): string[] {
    const query = 'SELECT contest FROM marks WHERE person IS NOT NULL AND contest > ? ORDER BY contest LIMIT 1';
    const contests: string[] = [];
    for (;;) {
      const [next] = this.#sql.all<{ contest: string }>(query, contests.at(-1) ?? '');
      if (!next) return contests;
      contests.push(next.contest);
    }
  }

  /** Of people whom the house still knows. */
  bestInHouse(contest: string, count: number): SavedRecordEntry[] {
    return this.#sql.all(
      `SELECT ${RECORD_ENTRY_COLUMNS} FROM marks INDEXED BY marks_in_house
       WHERE contest = ? AND person IS NOT NULL AND person IN (SELECT id FROM people)
       ORDER BY demerit, table_id, number LIMIT ?`,
      contest,
      count,
    );
  }

  best(person: PersonId, contest: string, count: number): SavedRecordEntry[] {
    return this.#marksOf(person, contest, 'demerit, table_id, number', count)
      .sort((a, b) => a.demerit - b.demerit || a.table - b.table)
      .slice(0, count);
  }

  /** Latest first. */
  recent(person: PersonId, contest: string, count: number): SavedRecordEntry[] {
    return this.#marksOf(person, contest, 'played_at DESC, table_id DESC, number DESC', count)
      .sort((a, b) => b.playedAt - a.playedAt || b.table - a.table)
      .slice(0, count);
  }

  /** A person's id, and those of everyone who has been merged into them. */
  idsOf(person: PersonId): PersonId[] {
    const query = 'SELECT id FROM people WHERE coalesce(same_as, id) = ?';
    return this.#sql.all<{ id: number }>(query, person).map(({ id }) => id);
  }

  #marksOf(person: PersonId, contest: string, order: string, count: number): SavedRecordEntry[] {
    const query = `SELECT ${RECORD_ENTRY_COLUMNS} FROM marks WHERE person = ? AND contest = ? ORDER BY ${order} LIMIT ?`;
    return this.idsOf(person).flatMap((id) => this.#sql.all<SavedRecordEntry>(query, id, contest, count));
  }
}
