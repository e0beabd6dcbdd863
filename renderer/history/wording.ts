import { createContext } from 'svelte';
import { itemAt } from '../../shared/base/lists.ts';
import { parseCategory, type Company } from '../../shared/core/stats.ts';
import type { Kind } from '../../shared/games.ts';
import type { GameListing, Totals } from '../../shared/protocol/history.ts';
import { plural, t } from '../locale/messages.ts';
import type { Figure, GameHistory, GamePage } from '../table/game-page.ts';
import type { NameOf } from '../table/seats.ts';
import { formatNumber, formatPercent, formatPoints, formatStopwatch, listed } from '../ui/format.ts';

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
  if (!finished) return t('Unfinished');
  if (company === 'alone' && time !== null) return t('Finished in {time}', { time: formatStopwatch(time) });
  const winners = seats.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === 0) return company === 'rivals' ? t('No winner') : t('Stopped');
  if (company !== 'rivals') return company === 'alone' ? t('Finished') : t('Everyone won');
  return plural(winners.length, '{names} won', '{names} shared the win', { names: listed(winners) });
}

export function describeNotes({ source, seats, resigned = [] }: GameListing): string[] {
  const gaveUp = resigned.flatMap((seat) => seats[seat]?.name ?? []);
  return [
    ...(gaveUp.length > 0
      ? [plural(gaveUp.length, '{names} resigned', '{names} resigned', { names: listed(gaveUp) })]
      : []),
    ...(source ? [t('opened from a file')] : []),
    ...(seats.some(({ assisted }) => assisted) ? [t('assisted')] : []),
  ];
}

export function formatRecord(category: string, value: number): string {
  return parseCategory(category).measure === 'time' ? formatStopwatch(value) : formatPoints(value);
}

export function formatMean(total: number, count: number, digits = 0): string {
  return count > 0 ? formatNumber(total / count, digits) : '–';
}

/** How many games were played, and how many of them won or completed. */
export function resultFigures(totals: Totals): Figure[] {
  const completed: Figure[] = totals.company === 'rivals' ? [] : [[t('Completed'), totals.wins]];
  return [[t('Games'), totals.games], ...winFigures(totals), ...completed];
}

/** None where there were no rivals. */
export function winFigures({ company, games, wins, sharedWins }: Totals): Figure[] {
  if (company !== 'rivals') return [];
  return [
    [sharedWins > 0 ? plural(sharedWins, 'Wins, {count} shared', 'Wins, {count} shared') : t('Wins'), wins],
    [t('Win rate'), games > 0 ? formatPercent(wins / games) : '–'],
  ];
}

export function namesIn({ seats }: GameListing): NameOf {
  return (seat) => seats[seat]?.name ?? '';
}
