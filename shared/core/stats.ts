// What a game tells history: figures to add up, and results that may be records.

/** Whether the seats played against each other, or there was one alone, or all were on one side. */
export const COMPANIES = ['rivals', 'alone', 'together'] as const;
export type Company = (typeof COMPANIES)[number];

/** A result that may be a record. */
export interface RecordEntry {
  readonly seat: number;
  /** The category that it competes in, named `game/variety/measure`. The name is saved. */
  readonly contest: string;
  readonly value: number;
  readonly best: 'lowest' | 'highest';
  readonly word?: string;
}

/** What one seat did, to be added up over many games. */
export interface SeatStats {
  /** It took a hint, or had some other help that puts its records in the assisted categories. */
  readonly assisted: boolean;
  readonly turns: number;
  readonly turnPoints: number;
  /** Plays of all seven tiles. */
  readonly bonuses: number;
  /** A way of playing whose figures cannot be added to those of standard games, and so have totals of their own. */
  readonly way?: string;
}

/** What history keeps of any game. It is public at every moment of the game. */
export interface GameStats {
  readonly way: string | null;
  readonly company: Company;
  /** Set for a game that was opened from a record. */
  readonly source: { readonly title: string | null } | null;
  /** The quickest finished round, where the stopwatch is the opponent. */
  readonly time: number | null;
  /** The seats that gave up, or walked out of a race. */
  readonly resigned: readonly number[];
  readonly bySeat: readonly SeatStats[];
  readonly records: readonly RecordEntry[];
}

/** Of one seat's plays or words in one game, only the best few can be records. */
const ENTRIES_PER_GAME = 3;

export function topEntries(entries: readonly RecordEntry[]): RecordEntry[] {
  return entries
    .toSorted((a, b) => b.value - a.value)
    .filter(({ word }, index, all) => word === undefined || all.findIndex((other) => other.word === word) === index)
    .slice(0, ENTRIES_PER_GAME);
}

const ASSISTED = '-assisted';

interface RecordCategory {
  readonly game: string;
  readonly variety: string;
  readonly assisted: boolean;
  readonly measure: string;
}

export function parseCategory(category: string): RecordCategory {
  const [game = '', variety = '', measure = ''] = category.split('/');
  return { game, variety: variety.replace(ASSISTED, ''), assisted: variety.endsWith(ASSISTED), measure };
}

/** The category that the same result enters when its player had help. */
export function assistedCategory(category: string): string {
  const { game, variety, measure } = parseCategory(category);
  return `${game}/${variety}${ASSISTED}/${measure}`;
}

/** The category that the same result enters in a game that was played in some other way than the standard. */
export function categoryInWay(category: string, way: string | null): string {
  const [game = '', variety = '', measure = ''] = category.split('/');
  return way === null ? category : `${game}/${variety}-${way}/${measure}`;
}

export function asAssisted(entry: RecordEntry): RecordEntry {
  return { ...entry, contest: assistedCategory(entry.contest) };
}
