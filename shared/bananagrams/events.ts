// What `decide` answers with: the events that happened, or the reason for refusing.
import type { Ended, Seat } from '../core/game.ts';
import type { Hinted } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import type { CallProblem, Judged, MoveProblem } from './layout.ts';
import type { Ending, ExitReason, GridSummary, Hold, Move, Round, Tile, Word } from './model.ts';
import type { SetupRefusal } from './setup.ts';

export interface Dealt {
  readonly type: 'dealt';
  readonly time: number;
  /** One a seat, or one in all in Cooperative. */
  readonly hands: readonly (readonly Tile[])[];
  /** How many of the other tiles take no part. */
  readonly setAside: number;
}

export interface Dumped {
  readonly type: 'dumped';
  readonly seat: Seat;
  readonly returned: Tile;
  readonly drawn: readonly Tile[];
  /** How many tiles lie ahead of the returned one. It matters only where the deal fixes an order. */
  readonly depth: number;
}

/** A call of Bananas, with the word list's verdicts. */
export interface Call extends Judged {
  readonly seat: Seat;
  readonly time: number;
}

export interface GameEnded extends Ended {
  readonly time: number;
  readonly ending: Ending;
  /** How far each grid got: one a seat, or one in all in Cooperative. */
  readonly tallies: readonly GridSummary[];
}

/** What happened, with its outcome. This is the saved format: add to it, and never change what is there. */
export type Event =
  | Dealt
  | { readonly type: 'split'; readonly time: number }
  | { readonly type: 'moved'; readonly seat: Seat; readonly tiles: Move }
  /** The bad words that the seat is shown from now on. */
  | { readonly type: 'marked'; readonly seat: Seat; readonly words: readonly Word[] }
  /** `drawn` has one item a seat: `null` for a seat that is out. */
  | { readonly type: 'peeled'; readonly seat: Seat; readonly drawn: readonly (Tile | null)[] }
  | Dumped
  | { readonly type: 'called'; readonly call: Call }
  | { readonly type: 'review-began'; readonly time: number }
  /** `alone` if the caller had no other person to ask. */
  | { readonly type: 'words-accepted'; readonly seat: Seat; readonly words: readonly string[]; readonly alone?: true }
  /** A rotten call, where the caller may fix it and carry on. */
  | { readonly type: 'call-failed'; readonly seat: Seat }
  /** `returned` goes back into the bunch. In Cooperative a seat has no tiles to return. */
  | { readonly type: 'went-out'; readonly seat: Seat; readonly why: ExitReason; readonly returned: readonly Face[] }
  | { readonly type: 'resumed'; readonly time: number }
  | { readonly type: 'held'; readonly hold: Hold }
  | { readonly type: 'turn-began'; readonly seat: Seat }
  | { readonly type: 'round-ended'; readonly time: number; readonly round: Round }
  | Hinted
  | GameEnded;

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
