// What `decide` answers with: the events that happened, or the reason for refusing.
import type { Seat } from '../core/game.ts';
import type { Hinted } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import type { PlacementRefusal } from './board.ts';
import type { DrawRound, GameEnded, PlacedTile, Verdict } from './model.ts';
import type { PublicTurn } from './schemas.ts';

export type Passed = Extract<PublicTurn, { type: 'passed' }>;
export type TurnLost = Extract<PublicTurn, { type: 'turn-lost' }>;
export type Resigned = Extract<PublicTurn, { type: 'resigned' }>;

export interface Played extends Omit<Extract<PublicTurn, { type: 'played' }>, 'verdict'> {
  readonly drawn: readonly Face[];
}

export interface Exchanged {
  readonly type: 'exchanged';
  readonly seat: Seat;
  readonly returned: readonly Face[];
  readonly drawn: readonly Face[];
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

export type Refusal =
  | PlacementRefusal
  | { readonly code: 'bag-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'not-words'; readonly words: readonly string[] }
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'not-your-turn'
        | 'turn-is-over'
        | 'not-your-tiles'
        | 'not-a-letter'
        | 'you-resigned'
        | 'last-play-waits'
        | 'no-hints'
        | 'nothing-to-challenge'
        | 'nothing-to-accept'
        | 'nothing-to-take-back';
    };
