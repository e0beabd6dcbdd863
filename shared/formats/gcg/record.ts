import type { Coordinate } from '../../scrabble/model.ts';
import type { Face, Language } from '../../words/alphabet.ts';

/** How the note begins that tells what the line above it really is. Saved files depend on the wording. */
export const POINTS_NOTES = {
  'score-only': 'Score only: this was a play, not a pass and a bonus.',
  adjustment: 'Adjustment: these points were given or taken at the table.',
} as const;

/** A game as its GCG file states it. Only a replay tells whether it is true. Lines count from 1, seats from 0. */
export interface GcgRecord {
  /** In seat order. */
  readonly players: readonly GcgPlayer[];
  readonly events: readonly GcgEvent[];
  readonly notes: readonly GcgNote[];
  /** The tiles, where the record names them. */
  readonly language?: Language;
  readonly title?: string;
  readonly description?: string;
  readonly id?: string;
  readonly lexicon?: string;
}

export interface GcgPlayer {
  readonly line: number;
  readonly seat: number;
  readonly nickname: string;
  readonly name: string;
  /** The tiles held where the record stops. */
  readonly rack?: readonly Face[];
}

export interface GcgNote {
  readonly line: number;
  /** How many events come before the note. It is about the last of them. */
  readonly after: number;
  readonly text: string;
}

export interface GcgEvent extends GcgMove {
  readonly line: number;
  readonly seat: number;
}

/** What an event line says after the nickname. */
export interface GcgMove {
  /** Often only the tiles played, and missing where the record does not know it. */
  readonly rack: readonly Face[] | undefined;
  readonly action: GcgAction;
  readonly score: number;
  readonly total: number;
}

export type GcgAction =
  | GcgPlay
  | { readonly type: 'withdrawal' }
  | { readonly type: 'exchange'; readonly count: number; readonly tiles?: readonly Face[] }
  | { readonly type: 'pass' }
  | { readonly type: 'challenge-bonus' }
  | { readonly type: 'time-penalty' }
  /** Points for which GCG has no line. They are written as a bonus or a penalty, under one of `POINTS_NOTES`. */
  | { readonly type: keyof typeof POINTS_NOTES }
  /** Unplayed tiles at the end: the others' if the score is a gain, the player's own if it is a loss. */
  | { readonly type: 'leftovers'; readonly tiles: readonly Face[] };

export interface GcgPlay {
  readonly type: 'play';
  readonly at: Coordinate;
  readonly word: readonly GcgLetter[];
}

export type GcgLetter =
  /** Marked as on the board already: a dot, or a letter in parentheses. */
  | { readonly through: true; readonly face?: Face }
  /** A bare letter. It is a new tile if its square is empty. */
  | { readonly through: false; readonly face: Face; readonly blank: boolean };
