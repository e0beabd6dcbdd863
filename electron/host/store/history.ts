// What history knows of each game, written in the commit that saves the game, so that no page of history has to replay
// or add up old games. All of it follows from the tables and their events, and a restore works it out afresh.
import { itemAt } from '../../../shared/base/lists.ts';
import type { Company, RecordEntry, SeatStats } from '../../../shared/core/stats.ts';
import type { Kind } from '../../../shared/games.ts';
import { gameListingSchema } from '../../../shared/protocol/history.ts';
import type { DatedValue, GameListing, GamesCursor, HeadToHead, Totals } from '../../../shared/protocol/history.ts';
import type { PersonId, TableId } from '../../../shared/protocol/views.ts';
import type { Statements } from './database.ts';

const MAX_STORED_NUMBER = 2 ** 32;

/** One game, finished or not. */
export interface HistoryEntry {
  readonly card: GameListing;
  /** By seat. */
  readonly results: readonly (SeatStats & { readonly score: number })[];
  readonly recordEntries: readonly RecordEntry[];
}

const ADD_TO_TOTALS = `
  INSERT INTO totals
  SELECT person, kind, company,
    ?2, ?2 * (rank = 1), ?2 * shared_win, ?2 * assisted, ?2 * score, ?2 * turns, ?2 * turn_points, ?2 * bonuses
  FROM results WHERE table_id = ?1 AND +person IS NOT NULL
  ON CONFLICT DO UPDATE SET
    games = games + excluded.games, wins = wins + excluded.wins, shared_wins = shared_wins + excluded.shared_wins,
    assisted = assisted + excluded.assisted, score = score + excluded.score, turns = turns + excluded.turns,
    turn_points = turn_points + excluded.turn_points, bonuses = bonuses + excluded.bonuses`;

/** A rival is a person's id or a computer's level. */
const ADD_TO_MEETINGS = `
  INSERT INTO meetings
  SELECT own.person, coalesce(other.person, other.computer), own.kind,
    ?2 * (own.rank < other.rank), ?2 * (own.rank = other.rank), ?2 * (own.rank > other.rank)
  FROM results AS own JOIN results AS other ON other.table_id = own.table_id AND other.seat != own.seat
  WHERE own.table_id = ?1 AND own.company = 'rivals' AND +own.person IS NOT NULL
    AND coalesce(other.person, other.computer) IS NOT NULL
  ON CONFLICT DO UPDATE SET
    ahead = ahead + excluded.ahead, level = level + excluded.level, behind = behind + excluded.behind`;

/** Whether another seat at the same table, with a better result, was the same person's as merges now have it. */
const IS_SECOND_SEAT = `EXISTS (
  SELECT 1 FROM results AS better CROSS JOIN people AS theirs CROSS JOIN people AS own
  WHERE better.table_id = results.table_id AND (better.rank, better.seat) < (results.rank, results.seat)
    AND theirs.id = better.person AND own.id = results.person
    AND coalesce(theirs.same_as, theirs.id) = coalesce(own.same_as, own.id))`;

const DROP_SECOND_SEATS = `UPDATE results SET person = NULL WHERE table_id = ? AND ${IS_SECOND_SEAT}`;

/** The finished games that count twice, because two people who sat there have since been merged. */
export function gamesCountedTwice(sql: Statements): TableId[] {
  return sql.column(
    `SELECT DISTINCT results.table_id
     FROM people AS merged CROSS JOIN results AS played CROSS JOIN results
     WHERE merged.same_as IS NOT NULL AND played.person = merged.id AND results.table_id = played.table_id
       AND ${IS_SECOND_SEAT}`,
  );
}

/** A person's better result at a table is the one that counts. Records set from either seat stay theirs. */
export function countGamesOnce(sql: Statements): void {
  for (const table of gamesCountedTwice(sql)) {
    addToSums(sql, table, -1);
    sql.run(DROP_SECOND_SEATS, table);
    addToSums(sql, table, 1);
  }
}

function addToSums(sql: Statements, table: TableId, times: 1 | -1): void {
  for (const update of [ADD_TO_TOTALS, ADD_TO_MEETINGS]) sql.run(update, table, times);
}

export function removeHistoryEntry(sql: Statements, table: TableId): void {
  sql.run('DELETE FROM marks WHERE table_id = ?', table);
  if (sql.all('SELECT 1 FROM games WHERE table_id = ?', table).length === 0) return;
  addToSums(sql, table, -1);
  sql.run('DELETE FROM results WHERE table_id = ?', table);
  sql.run('DELETE FROM games WHERE table_id = ?', table);
}

/** A round of Solitaire sets its records at once. All else waits for the end, and is written again after a correction. */
export function writeHistoryEntry(sql: Statements, { card, results, recordEntries }: HistoryEntry): void {
  const { id, kind, company, playedAt, seats } = card;
  const personIn = (seat: number): PersonId | null => seats[seat]?.person ?? null;
  removeHistoryEntry(sql, id);
  recordEntries.forEach(({ seat, contest, value, best, word = null }, number) => {
    const values = [contest, toSafeInteger(value), toSafeInteger(best === 'lowest' ? value : -value), word, playedAt];
    sql.run('INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', id, number, seat, personIn(seat), ...values);
  });
  if (!card.finished) return;

  sql.run('INSERT INTO games VALUES (?, ?, ?, ?)', id, kind, playedAt, JSON.stringify(card));
  const isTie = company === 'rivals' && seats.filter(({ rank }) => rank === 1).length > 1;
  seats.forEach(({ person, computer, rank, assisted }, seat) => {
    const { score, turns, turnPoints, bonuses, way } = itemAt(results, seat);
    // Totals are grouped by this column, and only plain `rivals` count in meetings.
    const group = way === undefined ? company : `${company}/${way}`;
    sql.run(
      'INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[id, seat, person, computer, kind, group, playedAt],
      ...[rank, isTie && rank === 1, assisted, score, turns, turnPoints, bonuses].map(toSafeInteger),
    );
  });
  sql.run(DROP_SECOND_SEATS, id);
  addToSums(sql, id, 1);
}

/** A number from a damaged game must not make SQLite refuse the commit, which every other table shares. */
function toSafeInteger(value: unknown): number {
  return Math.min(Math.max(Math.round(Number(value)) || 0, -MAX_STORED_NUMBER), MAX_STORED_NUMBER);
}

interface TimeRange {
  readonly since: number;
  readonly before: GamesCursor;
}

export const ALL_TIME: TimeRange = {
  since: Number.MIN_SAFE_INTEGER,
  before: { playedAt: Number.MAX_SAFE_INTEGER, id: 0 },
};

export function latestFirst(a: GamesCursor, b: GamesCursor): number {
  return b.playedAt - a.playedAt || b.id - a.id;
}

export interface SavedRecordEntry extends DatedValue {
  readonly person: PersonId;
  readonly word: string | null;
  /** Lowest is best, whichever way the category is ranked. */
  readonly demerit: number;
}

type HeadToHeadRow = Omit<HeadToHead, 'rival'> & { readonly rival: PersonId | string };

interface SeatResult extends Pick<Totals, 'score' | 'turns' | 'bonuses'> {
  readonly sharedWin: number;
}

interface Duel {
  readonly table: TableId;
  readonly seat: number;
  readonly level: string;
  readonly rank: number;
  readonly theirRank: number;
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
    return this.#sql.column('SELECT table_id FROM games WHERE table_id > ? ORDER BY table_id LIMIT ?', table, count);
  }

  /** `undefined` if it is damaged. */
  card(table: TableId): GameListing | undefined {
    const [card] = this.#sql.column<string>('SELECT card FROM games WHERE table_id = ? AND json_valid(card)', table);
    return card === undefined ? undefined : gameListingSchema.safeParse(JSON.parse(card)).data;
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
    const rows = this.#sql.all<Totals>(
      `SELECT kind, company, sum(games) AS games, sum(wins) AS wins, sum(shared_wins) AS sharedWins,
         sum(assisted) AS assisted, sum(score) AS score, sum(turns) AS turns, sum(turn_points) AS turnPoints,
         sum(bonuses) AS bonuses
       FROM totals WHERE person IN (SELECT id FROM people WHERE coalesce(same_as, id) = ?) AND games > 0
       GROUP BY kind, company ORDER BY company LIKE '%/%', sum(games) DESC, kind, company`,
      person,
    );
    return rows.map((row) => {
      const [company, way] = row.company.split('/') as [Company, string?];
      return way === undefined ? row : { ...row, company, way };
    });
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

  /** A person's latest standard games against one computer, in which nobody had help. Merges are followed. */
  duelsWithComputers(person: PersonId, kind: Kind, count: number): Duel[] {
    return this.#sql.all(
      `SELECT own.table_id AS "table", own.seat, other.computer AS level, own.rank, other.rank AS theirRank
       FROM results AS own CROSS JOIN results AS other ON other.table_id = own.table_id AND other.seat != own.seat
       WHERE own.person IN (SELECT id FROM people WHERE coalesce(same_as, id) = ?) AND own.kind = ?
         AND own.company = 'rivals' AND other.computer IS NOT NULL AND NOT own.assisted AND NOT other.assisted
         AND NOT EXISTS (SELECT 1 FROM results WHERE table_id = own.table_id AND seat > 1)
       ORDER BY own.played_at DESC, own.table_id DESC LIMIT ?`,
      person,
      kind,
      count,
    );
  }

  /** Every record category that has an entry. It hops from one name to the next along the index. */
  contests(): string[] {
    const query = 'SELECT contest FROM marks WHERE person IS NOT NULL AND contest > ? ORDER BY contest LIMIT 1';
    const categories: string[] = [];
    for (;;) {
      const [next] = this.#sql.all<{ contest: string }>(query, categories.at(-1) ?? '');
      if (!next) return categories;
      categories.push(next.contest);
    }
  }

  /** Of people whom the house still knows. */
  bestInHouse(category: string, count: number): SavedRecordEntry[] {
    return this.#sql.all(
      `SELECT ${RECORD_ENTRY_COLUMNS} FROM marks INDEXED BY marks_in_house
       WHERE contest = ? AND person IS NOT NULL AND person IN (SELECT id FROM people)
       ORDER BY demerit, table_id, number LIMIT ?`,
      category,
      count,
    );
  }

  best(person: PersonId, category: string, count: number): SavedRecordEntry[] {
    return this.#recordEntriesOf(person, category, 'demerit, table_id, number', count)
      .sort((a, b) => a.demerit - b.demerit || a.table - b.table)
      .slice(0, count);
  }

  /** Latest first. */
  recent(person: PersonId, category: string, count: number): SavedRecordEntry[] {
    return this.#recordEntriesOf(person, category, 'played_at DESC, table_id DESC, number DESC', count)
      .sort((a, b) => b.playedAt - a.playedAt || b.table - a.table)
      .slice(0, count);
  }

  /** A person's id, and those of everyone who has been merged into them. */
  idsOf(person: PersonId): PersonId[] {
    return this.#sql.column('SELECT id FROM people WHERE coalesce(same_as, id) = ?', person);
  }

  #recordEntriesOf(person: PersonId, category: string, order: string, count: number): SavedRecordEntry[] {
    const query = `SELECT ${RECORD_ENTRY_COLUMNS} FROM marks WHERE person = ? AND contest = ? ORDER BY ${order} LIMIT ?`;
    return this.idsOf(person).flatMap((id) => this.#sql.all<SavedRecordEntry>(query, id, category, count));
  }
}
