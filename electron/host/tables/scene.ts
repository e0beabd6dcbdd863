import type { WordListName } from '../../../shared/core/game.ts';
import type { Random } from '../../../shared/core/random.ts';
import type { Result } from '../../../shared/core/result.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { Best, DeviceId, TableId } from '../../../shared/protocol/views.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { RecordRun } from '../store/store.ts';
import type { Table } from './table.ts';

/** Who is connected, and where they are looking. It is never saved. */
export interface Presence {
  isOnline(device: DeviceId): boolean;
  isAt(table: TableId, device: DeviceId): boolean;
  isAnyoneAt(table: TableId): boolean;
}

/** The world around a table, as a command finds it. */
export interface Scene {
  /** Milliseconds since 1970. */
  readonly wall: number;
  /** Milliseconds that the house has been awake and able to save. */
  readonly awake: number;
  readonly presence: Presence;
  readonly random: Random;
  /** What a new game is played with. */
  readonly words: WordListName;
  readonly seed: number | null;
  readonly wordList: (name: WordListName) => WordList;
  readonly bests: (name: string) => readonly Best[];
  readonly recordRun: (name: string, contest: string) => RecordRun | undefined;
  /** Hears of a bug that was caught. */
  readonly onFault: (error: unknown) => void;
}

export type Outcome<Value = Table> = Result<Value, Refusal>;
