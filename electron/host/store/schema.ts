/** "Tile", in SQLite's header field for telling one program's files from another's. */
export const APPLICATION_ID = 0x54696c65;

/**
 * A person's id here is the one that sat down. Merges are followed as the rows are read.
 * `card` is a `GameListing`, `meetings` are head-to-head results, and `marks` are record entries. An entry's `contest`
 * is its category, and its `demerit` is its value, negated where the highest is best.
 */
const HISTORY_SCHEMA = `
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

const HISTORY_TABLES = ['games', 'results', 'totals', 'meetings', 'marks'];

/** Tables that a backup carries row by row. */
export const ROW_TABLES = ['progress', 'people'] as const;

/** All that a restore replaces, but for the settings. */
export const RESTORED_TABLES = [...ROW_TABLES, 'tables', 'events', ...HISTORY_TABLES];

const FORMAT_1 = `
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
`;

const FORMAT_2 = `
  CREATE TABLE progress (
    person INTEGER NOT NULL, topic TEXT NOT NULL, key TEXT NOT NULL, merit REAL NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (person, topic, key)
  ) STRICT, WITHOUT ROWID;
`;

/** Each makes its format from the one before. */
const FORMATS = [FORMAT_1, FORMAT_2];

export const FORMAT_VERSION = FORMATS.length;

/** The SQL that takes a file from one format to a later one. An empty file has format 0. */
export function migration(from: number, to = FORMAT_VERSION): string {
  return `${FORMATS.slice(from, to).join('')} PRAGMA user_version = ${to};`;
}
