import type { WordListName } from '../words/word-list-name.ts';

export const BACKUP_EXTENSION = '.tilehouse';
export const MAX_BACKUP_BYTES = 500 * 1024 * 1024;
export const DAMAGED_PROGRESS = 'Some progress in puzzles and practice cannot be read, and is not in the backup.';

/** What a house, or a backup of one, holds. */
export interface HouseContents {
  readonly name: string;
  readonly games: number;
  readonly people: number;
  readonly houseWords: number;
  readonly lists: number;
}

export interface BackupSummary extends HouseContents {
  readonly madeAt: number;
  /** Of its games, those that cannot be read. They are carried along as they are. */
  readonly damagedGames: number;
}

/** A backup that has been checked through, and waits for the owner to confirm. */
export interface RestoreOffer {
  readonly ticket: string;
  readonly backup: BackupSummary;
  readonly house: HouseContents;
}

export interface RestoreResult {
  /** Where the house was backed up to before it was replaced. `null` if it held nothing. */
  readonly keptAs: string | null;
  /** That backup lacks some progress, which could not be read. */
  readonly damagedProgress?: true;
}

export function isEmpty({ games, people, houseWords, lists }: HouseContents): boolean {
  return games + people + houseWords + lists === 0;
}

/** "12 games, 1 person, 3 house words and 0 word lists". */
export function describeContents({ games, people, houseWords, lists }: HouseContents): string {
  const some = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
  const most = [some(games, 'game'), some(people, 'person', 'people'), some(houseWords, 'house word')];
  return `${most.join(', ')} and ${some(lists, 'word list')}`;
}

/** What came of a word file. The list's id in the house is its hash. */
export interface ImportReport {
  readonly list: WordListName;
  readonly words: number;
  /** Entries that gave a word already read. */
  readonly repeats: number;
  readonly definitions: number;
  readonly skipped: number;
  /** `why` follows "Each": "has a hyphen or an apostrophe". */
  readonly reasons: readonly { readonly why: string; readonly count: number }[];
  /** The first few that were skipped, each as a sentence that names its line. */
  readonly examples: readonly string[];
  /** The name of the house's earlier list of the same words, whose place it has taken. */
  readonly replaces: string | null;
}
