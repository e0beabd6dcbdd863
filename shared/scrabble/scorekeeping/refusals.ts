import type { Seat } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import type { JoiningFault, PlacementRefusal } from '../board.ts';

/** Something odd, which may be what is really on the table. */
export type Warning =
  | JoiningFault
  | { readonly code: 'out-of-order'; readonly expected: Seat }
  | { readonly code: 'too-many-tiles'; readonly count: number; readonly held: number }
  | { readonly code: 'too-many-copies'; readonly face: Face }
  | { readonly code: 'bag-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'not-words'; readonly words: readonly string[] }
  | { readonly code: 'later-plays-misfit'; readonly lines: readonly number[] }
  /** `missing` are neither on the board nor among the leftovers. `extra` are more than the set has. */
  | { readonly code: 'leftovers-differ'; readonly missing: readonly Face[]; readonly extra: readonly Face[] };

export type Refusal =
  | PlacementRefusal
  /** The same command with `anyway` goes through. */
  | { readonly code: 'warnings'; readonly warnings: readonly Warning[] }
  | { readonly code: 'too-few-players' | 'sheet-full'; readonly limit: number }
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'no-such-seat'
        | 'not-a-letter'
        | 'nothing-to-challenge'
        | 'already-entered'
        | 'sheet-changed'
        | 'no-such-line'
        | 'follows-from-verdict'
        | 'words-needed'
        | 'no-word-list'
        | 'own-play'
        | 'finisher-has-tiles'
        | 'no-clock';
    };
