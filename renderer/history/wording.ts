import { createContext } from 'svelte';
import { itemAt } from '../../shared/base/lists.ts';
import { parseCategory, type Company } from '../../shared/core/stats.ts';
import type { Kind } from '../../shared/games.ts';
import type { GameListing, Totals } from '../../shared/protocol/history.ts';
import type { Figure, GameHistory, GamePage } from '../table/game-page.ts';
import type { NameOf } from '../table/seats.ts';
import { formatPoints, formatStopwatch, listed } from '../ui/format.ts';

export type GameHistories = readonly { readonly page: GamePage; readonly history: GameHistory }[];

/** The parts of history's wording and order that depend on the game. */
export class Wording {
  readonly #games: GameHistories;

  constructor(games: GameHistories) {
    this.#games = games;
  }

  readonly historyOf = (kind: Kind): GameHistory => itemAt(this.#games, this.#indexOf(kind)).history;

  readonly describeGame = (listing: GameListing): string => {
    const { page, history } = itemAt(this.#games, this.#indexOf(listing.kind));
    return history.titleOf(listing) ?? page.title;
  };

  readonly describeMode = (kind: Kind, company: Company = 'rivals'): string => {
    const { modes } = this.historyOf(kind);
    return modes[company] ?? modes.rivals;
  };

  readonly describeTotals = ({ kind, company, way }: Totals): string => {
    if (way === undefined) return this.describeMode(kind, company);
    return this.historyOf(kind).describeVariety(company === 'alone' ? `solo-${way}` : way);
  };

  readonly byMode = (a: Totals, b: Totals): number => {
    const sortKey = ({ kind, company, way = '' }: Totals): SortKey => {
      const { listedAfter = kind, modes } = this.historyOf(kind);
      const mode = Object.values(modes).indexOf(this.describeMode(kind, company));
      return [this.#indexOf(listedAfter), this.#indexOf(kind), way.length, mode];
    };
    return compare(sortKey(a), sortKey(b));
  };

  /** "Best times", and "Solitaire, 72 tiles". Another house may keep records of a game that this page lacks. */
  readonly describeCategory = (category: string): { title: string; of: string } => {
    const { game, variety, measure } = parseCategory(category);
    const history = this.#games[this.#indexOf(game)]?.history;
    const title = Object.entries(history?.measures ?? {}).find(([known]) => known === measure)?.[1];
    return { title: title ?? measure, of: history?.describeVariety(variety) ?? variety };
  };

  readonly byCategory = (a: { contest: string }, b: { contest: string }): number => {
    const sortKey = (category: string): SortKey => {
      const { game, variety, measure, assisted } = parseCategory(category);
      const index = this.#indexOf(game);
      const measures = Object.keys(this.#games[index]?.history.measures ?? {});
      const varietyKey = variety === 'rivals' ? 0 : variety === 'any' ? 1 : variety;
      return [index, varietyKey, measures.indexOf(measure), Number(assisted)];
    };
    return compare(sortKey(a.contest), sortKey(b.contest));
  };

  #indexOf(kind: string): number {
    return this.#games.findIndex(({ page }) => page.kind === kind);
  }
}

export const [useWording, provideWording] = createContext<Wording>();

type SortKey = readonly (string | number)[];

function compare(a: SortKey, b: SortKey): number {
  return a.join().localeCompare(b.join(), 'en', { numeric: true });
}

export function describeOutcome({ finished, company, time, seats }: GameListing): string {
  if (!finished) return 'Unfinished';
  if (company === 'alone' && time !== null) return `Finished in ${formatStopwatch(time)}`;
  const winners = seats.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === 0) return company === 'rivals' ? 'No winner' : 'Stopped';
  if (company !== 'rivals') return company === 'alone' ? 'Finished' : 'Everyone won';
  return `${listed(winners)} ${winners.length === 1 ? 'won' : 'shared the win'}`;
}

export function describeNotes({ source, seats, resigned = [] }: GameListing): string[] {
  const gaveUp = resigned.flatMap((seat) => seats[seat]?.name ?? []);
  return [
    ...(gaveUp.length > 0 ? [`${listed(gaveUp)} resigned`] : []),
    ...(source ? ['opened from a file'] : []),
    ...(seats.some(({ assisted }) => assisted) ? ['assisted'] : []),
  ];
}

export function formatRecord(category: string, value: number): string {
  return parseCategory(category).measure === 'time' ? formatStopwatch(value) : formatPoints(value);
}

export function formatMean(total: number, count: number, digits = 0): string {
  return count > 0 ? (total / count).toFixed(digits) : '–';
}

/** How many games were played, and how many of them won or completed. */
export function resultFigures(totals: Totals): Figure[] {
  const completed: Figure[] = totals.company === 'rivals' ? [] : [['Completed', totals.wins]];
  return [['Games', totals.games], ...winFigures(totals), ...completed];
}

/** None where there were no rivals. */
export function winFigures({ company, games, wins, sharedWins }: Totals): Figure[] {
  if (company !== 'rivals') return [];
  return [
    [sharedWins > 0 ? `Wins, ${sharedWins} shared` : 'Wins', wins],
    ['Win rate', `${formatMean(100 * wins, games)}%`],
  ];
}

export function namesIn({ seats }: GameListing): NameOf {
  return (seat) => seats[seat]?.name ?? '';
}
