import type { Random } from '../../../shared/base/random.ts';
import type { Result } from '../../../shared/base/result.ts';
import type { DailyPuzzles } from '../../../shared/bots/puzzles/daily.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import type { HouseWords, WordRuling } from '../../../shared/words/house-words.ts';
import type { WordListName } from '../../../shared/words/word-list-name.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { Device, Person } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Presence, Table } from './table.ts';

/** What decides whether a word is good. */
export type WordSource = Pick<Table, 'words' | 'houseWords'>;

/** The house's word lists. */
export interface WordLists {
  readonly usual: WordListName;
  named(id: string): WordListName | undefined;
  /** A list with the house's words as they stand now. With no id, the usual one. */
  current(id: string | undefined): WordSource | undefined;
  hasWords(name: WordListName): boolean;
  houseWords(language: Language): HouseWords;
  /** Changes the house's words in the draft, from the next game on. False if there would be too many. */
  ruleOnWord(language: Language, word: string, ruling: WordRuling | null): boolean;
  wordList(source: WordSource): WordList;
}

/** All that decides what a device may have or know. */
export interface AccessContext {
  /** Milliseconds since 1970. */
  readonly wall: number;
  readonly presence: Presence;
  readonly state: {
    tables(): readonly Table[];
    devices(): readonly Device[];
    device(id: DeviceId): Device | undefined;
  };
}

/** All that a command may draw on besides its table. */
export interface CommandContext extends AccessContext {
  /** Milliseconds that the house has been running and able to save. Sleep does not count. */
  readonly uptime: number;
  readonly random: Random;
  readonly seed: number | null;
  readonly library: WordLists;
  readonly store: Pick<Store, 'bests' | 'history' | 'table'>;
  readonly puzzles: { made(source: WordSource, date: string): DailyPuzzles | undefined };
  readonly personNamed: (name: string) => Person | undefined;
  /** Reports a bug that was caught. */
  readonly onError: (error: unknown) => void;
}

export type Outcome<Value = Table> = Result<Value, Refusal>;
