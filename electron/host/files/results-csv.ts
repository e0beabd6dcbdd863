import { stringify, type Options } from 'csv-stringify/sync';
import { setImmediate } from 'node:timers/promises';
import { parseCategory } from '../../../shared/core/stats.ts';
import { GAMES } from '../../../shared/games.ts';
import type { GameListing, GameSeat } from '../../../shared/protocol/history.ts';
import { withCurrentNames } from '../questions/history.ts';
import { Household } from '../state/household.ts';
import type { HistoryReader } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import { formatLocalTime } from '../system/local-time.ts';
import { sendDownload, type FileRoute } from './router.ts';

/** The export yields to the event loop between batches, so that play goes on. */
const BATCH_SIZE = 100;

const COLUMNS = [
  ...['Game', 'Played', 'Kind', 'Way', 'Title', 'Seat', 'Player', 'Computer', 'Result', 'Place', 'Score', 'Turns'],
  ...['Seven-tile plays', 'Best play', 'Best play score', 'Longest word', 'Best time (s)', 'Assisted'],
];

const CSV_OPTIONS: Options = {
  record_delimiter: 'windows',
  quoted_string: true,
  cast: { string: escapeCell, date: formatLocalTime },
};

type Cell = string | number | Date | null | undefined;

export function resultsCsvRoutes(store: Store): FileRoute[] {
  const serve: FileRoute['serve'] = ({ response }) =>
    sendDownload(response, 'results.csv', 'text/csv; charset=utf-8', streamResultsCsv(store));
  return [{ method: 'GET', path: /^\/results\.csv$/, ownerOnly: false, serve }];
}

/** A row for each seat of each finished game. Without the byte order mark, Excel would not read it as UTF-8. */
export async function* streamResultsCsv(store: Store): AsyncGenerator<string> {
  const { history } = store;
  const household = new Household(store.people());
  yield stringify([COLUMNS], { ...CSV_OPTIONS, bom: true });
  for (let ids = history.after(0, BATCH_SIZE); ids.length > 0; ids = history.after(Math.max(...ids), BATCH_SIZE)) {
    const games = ids.flatMap((id) => history.card(id) ?? []);
    const rows = games.flatMap((game) => rowsOf(withCurrentNames(game, household), history));
    yield stringify(rows, CSV_OPTIONS);
    await setImmediate();
  }
}

function rowsOf(game: GameListing, history: HistoryReader): Cell[][] {
  const { id, playedAt, kind, way, source, seats } = game;
  const { tracks } = GAMES[kind];
  const [results, entries] = [history.results(id), history.recordEntriesAt(id)];
  return seats.map((player, seat) => {
    const { score, turns, bonuses, sharedWin } = results[seat] ?? {};
    const [play, word, time] = ['play', 'word', 'time'].map((measure) =>
      entries.find((entry) => entry.seat === seat && parseCategory(entry.contest).measure === measure),
    );
    return [
      ...[id, new Date(playedAt), kind, way, source?.title, seat + 1, player.name, player.computer],
      ...[sharedWin ? 'shared' : resultOf(game, player), game.company === 'rivals' ? player.rank : null, score],
      ...[tracks.turns ? turns : null, tracks.bonuses ? bonuses : null],
      ...[play?.word, play?.value, word?.word, time && time.value / 1000, player.assisted ? 'yes' : 'no'],
    ];
  });
}

function resultOf({ company, time, seats }: GameListing, { rank }: GameSeat): string {
  const hasWinner = seats.some((seat) => seat.rank === 1);
  if (company !== 'rivals') return hasWinner || time !== null ? 'finished' : 'stopped';
  if (!hasWinner) return 'stopped';
  return rank === 1 ? 'won' : 'lost';
}

const FORMULA = /^[\s=+\-@#＝＋－＠]/u;
const BOOLEAN = /^(true|false|vrai|faux|verdadero|falso|wahr|falsch)$/i;
/** What is left of a number, a sum of money, a date or a time, once its digits and punctuation are gone. */
const AROUND_DIGITS = /^(e|t|[ap]m?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*)?$/iu;

/** An apostrophe goes before whatever a spreadsheet would run as a formula, or turn into a number, date or truth value. */
export function escapeCell(text: string): string {
  const isNumeric = /\p{Nd}/u.test(text) && AROUND_DIGITS.test(text.replace(/\P{L}/gu, ''));
  return FORMULA.test(text) || BOOLEAN.test(text) || isNumeric ? `'${text}` : text;
}
