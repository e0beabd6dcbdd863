/** Whether the seats played against each other, or there was one alone, or all were on one side. */
export const COMPANIES = ['rivals', 'alone', 'together'] as const;
export type Company = (typeof COMPANIES)[number];

/** A result that may be a record. */
export interface RecordEntry {
  readonly seat: number;
  /** Marks compete only within one contest, named `game/variety/measure`. The name is saved. */
  readonly contest: string;
  readonly value: number;
  readonly best: 'lowest' | 'highest';
  readonly word?: string;
}

/** What one seat did, to be added up over many games. */
export interface SeatStats {
  /** It took a hint, or had some other help that keeps its marks apart. */
  readonly assisted: boolean;
  readonly turns: number;
  readonly turnPoints: number;
  /** Plays of all seven tiles. */
  readonly bonuses: number;
}

/** What history keeps of any game. It is public at every moment of the game. */
export interface GameStats {
  readonly way: string | null;
  readonly company: Company;
  readonly source: { readonly title: string | null } | null;
  readonly time: number | null;
  /** By seat. */
  readonly bySeat: readonly SeatStats[];
  readonly records: readonly RecordEntry[];
}

/** Of one seat's plays or words in one game, only the best few can be records. */
const ENTRIES_PER_GAME = 3;

export function topEntries(marks: readonly RecordEntry[]): RecordEntry[] {
  return marks
    .toSorted((a, b) => b.value - a.value)
    .filter(({ word }, index, all) => word === undefined || all.findIndex((other) => other.word === word) === index)
    .slice(0, ENTRIES_PER_GAME);
}

const ASSISTED = '-assisted';

export interface RecordCategory {
  readonly game: string;
  readonly variety: string;
  readonly assisted: boolean;
  readonly measure: string;
}

export function parseCategory(contest: string): RecordCategory {
  const [game = '', variety = '', measure = ''] = contest.split('/');
  return { game, variety: variety.replace(ASSISTED, ''), assisted: variety.endsWith(ASSISTED), measure };
}

/** The contest that the same mark enters when its player had help. */
export function assistedCategory(contest: string): string {
  const { game, variety, measure } = parseCategory(contest);
  return `${game}/${variety}${ASSISTED}/${measure}`;
}

export function asAssisted(mark: RecordEntry): RecordEntry {
  return { ...mark, contest: assistedCategory(mark.contest) };
}
