import { WAYS } from '../../shared/bananagrams/constants.ts';
import { parseCategory, type Company } from '../../shared/core/stats.ts';
import type { Kind } from '../../shared/games.ts';
import type { GameListing, Totals } from '../../shared/protocol/history.ts';
import { formatStopwatch, WAY_NAMES } from '../bananagrams/common/wording.ts';
import { formatPoints, listed } from '../ui/format.ts';
import { GAME_NAMES } from '../ui/game-names.ts';

export function describeGame({ kind, way, source }: GameListing): string {
  if (source) return source.title || 'Scrabble record';
  const known = WAYS.find((other) => other === way);
  return known ? `${GAME_NAMES[kind].title}: ${WAY_NAMES[known].title}` : GAME_NAMES[kind].title;
}

export function describeOutcome({ finished, company, time, seats }: GameListing): string {
  if (!finished) return 'Unfinished';
  if (company === 'alone' && time !== null) return `Finished in ${formatStopwatch(time)}`;
  const winners = seats.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === 0) return company === 'rivals' ? 'No winner' : 'Stopped';
  if (company !== 'rivals') return company === 'alone' ? 'Finished' : 'Everyone won';
  return `${listed(winners)} ${winners.length === 1 ? 'won' : 'shared the win'}`;
}

export function describeNotes({ source, seats }: GameListing): string[] {
  return [...(source ? ['opened from a file'] : []), ...(seats.some(({ assisted }) => assisted) ? ['assisted'] : [])];
}

const PASTIMES: Readonly<Record<Kind, Partial<Record<Company, string>> & { rivals: string }>> = {
  scrabble: { rivals: 'Scrabble', alone: 'Scrabble alone' },
  scorekeeper: { rivals: 'Scrabble on a real board' },
  bananagrams: { rivals: 'Bananagrams', alone: 'Bananagrams Solitaire', together: 'Cooperative Bananagrams' },
  companion: {
    rivals: 'Bananagrams with real tiles',
    alone: 'Solitaire with real tiles',
    together: 'Cooperative with real tiles',
  },
};

export function describeMode(kind: Kind, company: Company = 'rivals'): string {
  return PASTIMES[kind][company] ?? PASTIMES[kind].rivals;
}

const PASTIME_TITLES = Object.values(PASTIMES).flatMap((companies) => Object.values(companies));

/** In the order of the table above, which keeps each game's kinds together. */
export function byMode(a: Totals, b: Totals): number {
  const place = ({ kind, company }: Totals): number => PASTIME_TITLES.indexOf(describeMode(kind, company));
  return place(a) - place(b);
}

/** In the order in which they are shown. */
const MEASURES = ['score', 'play', 'word', 'time', 'words'];
const GAMES = ['scrabble', 'bananagrams', 'companion'];

export function byCategory(a: { contest: string }, b: { contest: string }): number {
  const [one, other] = [parseCategory(a.contest), parseCategory(b.contest)];
  const place = ({ game, variety, measure }: typeof one): string =>
    [GAMES.indexOf(game), variety === 'rivals' ? 0 : variety === 'any' ? 1 : variety, MEASURES.indexOf(measure)].join();
  return (
    place(one).localeCompare(place(other), 'en', { numeric: true }) || Number(one.assisted) - Number(other.assisted)
  );
}

/** "Best times", and "Solitaire, 72 tiles". */
export function describeCategory(contest: string): { title: string; of: string } {
  const { game, variety, measure } = parseCategory(contest);
  const titles = ['Best games', 'Best plays', 'Longest words', 'Best times', 'Fewest words'];
  const title = titles[MEASURES.indexOf(measure)] ?? measure;
  if (game === 'scrabble') return { title, of: variety === 'solo' ? 'Scrabble alone' : 'Scrabble' };
  if (variety === 'any') return { title, of: 'Bananagrams' };
  return { title, of: `Solitaire, ${variety} ${game === 'companion' ? 'real tiles' : 'tiles'}` };
}

export function formatRecord(contest: string, value: number): string {
  return parseCategory(contest).measure === 'time' ? formatStopwatch(value) : formatPoints(value);
}
