import type { Random } from '../../../shared/base/random.ts';
import type { Result } from '../../../shared/base/result.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { PersonalBest, PersonId } from '../../../shared/protocol/views.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import type { HouseWords } from '../../../shared/words/house-words.ts';
import type { WordListName } from '../../../shared/words/word-list-name.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { Person } from '../store/records.ts';
import type { BestGame } from '../store/store.ts';
import type { Presence, Table } from './table.ts';

/** What decides whether a word is good. */
export type WordSource = Pick<Table, 'words' | 'houseWords'>;

/** The house's word lists. */
export interface WordLists {
  readonly usual: WordListName;
  named(id: string): WordListName | undefined;
  hasWords(name: WordListName): boolean;
  houseWords(language: Language): HouseWords;
  wordList(wording: WordSource): WordList;
}

/** The world around a table, as a command finds it. */
export interface CommandContext {
  /** Milliseconds since 1970. */
  readonly wall: number;
  /** Milliseconds that the house has been awake and able to save. */
  readonly uptime: number;
  readonly presence: Presence;
  readonly random: Random;
  readonly seed: number | null;
  readonly library: WordLists;
  /** Adds a word to the house's own, in the same draft. */
  readonly keepWord: (language: Language, word: string) => void;
  readonly personNamed: (name: string) => Person | undefined;
  readonly bests: (person: PersonId, contests: readonly string[]) => readonly PersonalBest[];
  readonly recordRun: (person: PersonId, contest: string) => BestGame | undefined;
  /** Hears of a bug that was caught. */
  readonly onError: (error: unknown) => void;
}

export type Outcome<Value = Table> = Result<Value, Refusal>;
