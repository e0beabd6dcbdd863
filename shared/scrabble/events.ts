import type { Ended, Seat } from '../core/game.ts';
import type { Hinted } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import type { PlacedTile } from './board.ts';
import type { Coordinate } from './coordinate.ts';
import type { Score } from './score.ts';

/** One round of the draw for first turn. Seats that tie draw again in the next. */
export type DrawRound = readonly { readonly seat: Seat; readonly face: Face }[];

export interface Played {
  readonly type: 'played';
  readonly seat: Seat;
  readonly at: Coordinate;
  readonly tiles: readonly PlacedTile[];
  readonly score: Score;
  readonly drawn: readonly Face[];
}

export interface Exchanged {
  readonly type: 'exchanged';
  readonly seat: Seat;
  readonly returned: readonly Face[];
  readonly drawn: readonly Face[];
}

export interface Passed {
  readonly type: 'passed';
  readonly seat: Seat;
  readonly timedOut: boolean;
}

export interface TurnLost {
  readonly type: 'turn-lost';
  readonly seat: Seat;
}

export interface Resigned {
  readonly type: 'resigned';
  readonly seat: Seat;
}

export type Verdict =
  | { readonly by: Seat; readonly good: true; readonly points: number; readonly costsTurn: boolean }
  /** `named` is empty unless the rules name the bad words. */
  | { readonly by: Seat; readonly good: false; readonly named: readonly string[] };

/** One player's final score, sum by sum. */
export interface FinalScore {
  readonly before: number;
  readonly rack: readonly Face[];
  /** Negative for tiles left, positive for going out. */
  readonly leftovers: number;
  /** Zero or negative. */
  readonly overtime: number;
  readonly total: number;
}

export type Ending =
  | { readonly how: 'went-out'; readonly seat: Seat }
  | { readonly how: 'all-pass-twice' | 'six-scoreless-turns' | 'agreed' | 'resignation' };

export interface GameEnded extends Ended {
  readonly time: number;
  readonly ending: Ending;
  readonly tallies: readonly FinalScore[];
}

/** What happened, with its outcome. This is the saved format: add to it, and never change what is there. */
export type Event =
  | { readonly type: 'dealt'; readonly draws: readonly DrawRound[]; readonly racks: readonly (readonly Face[])[] }
  | { readonly type: 'turn-began'; readonly seat: Seat; readonly time: number }
  | Played
  | Exchanged
  | Passed
  | TurnLost
  | Resigned
  | { readonly type: 'challenged'; readonly verdict: Verdict }
  /** The last move is undone, by a challenge or by consent. */
  | {
      readonly type: 'withdrawn';
      readonly why: 'challenge' | 'take-back';
      readonly seat: Seat;
      readonly offBoard: readonly PlacedTile[];
      readonly fromBag: readonly Face[];
      readonly toBag: readonly Face[];
      readonly points: number;
    }
  /** A take-back goes on to the move at this place on the score sheet. */
  | { readonly type: 'reopened'; readonly move: number }
  | Hinted
  /** The last tile is down, and the others may accept or challenge. */
  | { readonly type: 'went-out'; readonly time: number }
  | { readonly type: 'accepted'; readonly seat: Seat }
  | GameEnded;
