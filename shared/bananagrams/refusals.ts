import type { Seat } from '../core/game.ts';
import type { CallProblem, Word } from './crossword.ts';
import type { MoveProblem } from './layout.ts';

export type SetupRefusal =
  | { readonly code: 'wrong-seat-count'; readonly fewest: number; readonly most: number }
  | { readonly code: 'deal-too-large'; readonly wanted: number; readonly most: number }
  /** The seat has fewer tiles than its shortest word needs. */
  | { readonly code: 'deal-too-small'; readonly seat: Seat }
  | { readonly code: 'not-a-deal-code' };

export type Refusal =
  | SetupRefusal
  | MoveProblem
  | CallProblem
  | { readonly code: 'bad-words'; readonly words: readonly Word[] }
  | { readonly code: 'bunch-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'tile-held'; readonly by: Seat }
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'not-in-this-way'
        | 'not-your-tiles'
        | 'not-your-turn'
        | 'turn-is-over'
        | 'you-are-out'
        | 'frozen'
        | 'late-peel'
        | 'call-bananas'
        | 'call-peel'
        | 'no-words-in-doubt'
        | 'no-hints'
        | 'rivals-remain'
        | 'cannot-remove';
    };
