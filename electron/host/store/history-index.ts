// What history knows of each game, written in the commit that saves the game, so that no page of history has to replay
// or add up old games. All of it follows from the tables and their events, and a restore works it out afresh.
import { itemAt } from '../../../shared/base/lists.ts';
import type { RecordEntry, SeatStats } from '../../../shared/core/stats.ts';
import type { GameListing } from '../../../shared/protocol/history.ts';
import type { PersonId, TableId } from '../../../shared/protocol/views.ts';
import type { Statements } from './statements.ts';

/** A person's id here is the one that sat down. Merges are followed as the rows are read. */
export const HISTORY_SCHEMA = `
  CREATE TABLE games (
    table_id INTEGER PRIMARY KEY, kind TEXT NOT NULL, played_at INTEGER NOT NULL, card TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_by_age ON games (kind, played_at);
  CREATE TABLE results (
    table_id INTEGER NOT NULL, seat INTEGER NOT NULL, person INTEGER, computer TEXT,
    kind TEXT NOT NULL, company TEXT NOT NULL, played_at INTEGER NOT NULL,
    rank INTEGER NOT NULL, shared_win INTEGER NOT NULL, assisted INTEGER NOT NULL, score INTEGER NOT NULL,
    turns INTEGER NOT NULL, turn_points INTEGER NOT NULL, bonuses INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX results_by_age ON results (person, kind, played_at);
  CREATE TABLE totals (
    person INTEGER NOT NULL, kind TEXT NOT NULL, company TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, shared_wins INTEGER NOT NULL, assisted INTEGER NOT NULL,
    score INTEGER NOT NULL, turns INTEGER NOT NULL, turn_points INTEGER NOT NULL, bonuses INTEGER NOT NULL,
    PRIMARY KEY (person, kind, company)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE meetings (
    person INTEGER NOT NULL, rival ANY NOT NULL, kind TEXT NOT NULL,
    ahead INTEGER NOT NULL, level INTEGER NOT NULL, behind INTEGER NOT NULL,
    PRIMARY KEY (person, rival, kind)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE marks (
    table_id INTEGER NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL, person INTEGER,
    contest TEXT NOT NULL, value INTEGER NOT NULL, demerit INTEGER NOT NULL, word TEXT, played_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX marks_in_house ON marks (contest, demerit) WHERE person IS NOT NULL;
  CREATE INDEX marks_by_merit ON marks (person, contest, demerit);
  CREATE INDEX marks_by_age ON marks (person, contest, played_at);
`;

export const HISTORY_TABLES = ['games', 'results', 'totals', 'meetings', 'marks'];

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

export function removeHistoryEntry(sql: Statements, table: TableId): void {
  sql.run('DELETE FROM marks WHERE table_id = ?', table);
  if (sql.all('SELECT 1 FROM games WHERE table_id = ?', table).length === 0) return;
  tally(sql, table, -1);
  sql.run('DELETE FROM results WHERE table_id = ?', table);
  sql.run('DELETE FROM games WHERE table_id = ?', table);
}

/** A round of Solitaire sets its marks at once. All else waits for the end, and is written again after a correction. */
export function writeHistoryEntry(sql: Statements, { card, results, recordEntries: marks }: HistoryEntry): void {
  const { id, kind, company, playedAt, seats } = card;
  const personIn = (seat: number): PersonId | null => seats[seat]?.person ?? null;
  removeHistoryEntry(sql, id);
  marks.forEach(({ seat, contest, value, best, word = null }, number) => {
    const mark = [contest, toSafeInteger(value), toSafeInteger(best === 'lowest' ? value : -value), word, playedAt];
    sql.run('INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', id, number, seat, personIn(seat), ...mark);
  });
  if (!card.finished) return;

  sql.run('INSERT INTO games VALUES (?, ?, ?, ?)', id, kind, playedAt, JSON.stringify(card));
  const isTie = company === 'rivals' && seats.filter(({ rank }) => rank === 1).length > 1;
  seats.forEach(({ person, computer, rank, assisted }, seat) => {
    const { score, turns, turnPoints, bonuses } = itemAt(results, seat);
    sql.run(
      'INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[id, seat, person, computer, kind, company, playedAt],
      ...[rank, isTie && rank === 1, assisted, score, turns, turnPoints, bonuses].map(toSafeInteger),
    );
  });
  tally(sql, id, 1);
}

/** A figure from a damaged game must not make SQLite refuse the commit, which every other table shares. */
function toSafeInteger(figure: unknown): number {
  return Math.min(Math.max(Math.round(Number(figure)) || 0, -MAX_STORED_NUMBER), MAX_STORED_NUMBER);
}

function tally(sql: Statements, table: TableId, sign: 1 | -1): void {
  sql.run(ADD_TO_TOTALS, table, sign);
  sql.run(ADD_TO_MEETINGS, table, sign);
}
