import type { Coordinate, Ending, FinalScore } from '../../scrabble/model.ts';
import type { Face, Language } from '../../words/alphabet.ts';

/** A game as its GCG file states it. Only a replay tells whether it is true. Lines count from 1, seats from 0. */
export interface GcgRecord {
  /** In seat order. */
  readonly players: readonly GcgPlayer[];
  readonly events: readonly GcgEvent[];
  /** The players' own notes. Ours, the markers, have gone into the other fields. */
  readonly notes: readonly GcgNote[];
  /** How the game ended, where a marker says. */
  readonly ending?: Ending;
  /** The table's own final sums, where a marker gives them in place of the last lines'. */
  readonly finalScores?: readonly GcgFinalScore[];
  /** The tiles, where the record names them. */
  readonly language?: Language;
  readonly title?: string;
  readonly description?: string;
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

export interface GcgFinalScore extends Pick<FinalScore, 'leftovers' | 'overtime' | 'total'> {
  readonly line: number;
  readonly seat: number;
}

export interface GcgEvent extends GcgMove {
  readonly line: number;
  readonly seat: number;
  /** The rack is from a marker, which has owned that it does not fit the move or the board. */
  readonly rackIsDoubted?: boolean;
}

/** What an event line says after the nickname. */
export interface GcgMove {
  /** Often only the tiles played, and missing where the record does not know it. */
  readonly rack: readonly Face[] | undefined;
  readonly action: GcgAction;
  readonly score: number;
  readonly total: number;
}

/** A `filler` is no turn at all. An `exchange` is one of an unknown number of tiles. */
export const PASS_MEANINGS = ['filler', 'resignation', 'time-out', 'exchange'] as const;
export type PassMeaning = (typeof PASS_MEANINGS)[number];

/** A `miscount` is what the table counted for the play above, less what its tiles come to. */
export const POINTS_MEANINGS = ['score-only', 'adjustment', 'miscount'] as const;
type PointsMeaning = (typeof POINTS_MEANINGS)[number];

export type GcgAction =
  | GcgPlay
  | { readonly type: 'withdrawal' }
  | { readonly type: 'exchange'; readonly count: number; readonly tiles?: readonly Face[] }
  | { readonly type: 'pass'; readonly standsFor?: PassMeaning }
  | { readonly type: 'challenge-bonus' }
  | { readonly type: 'time-penalty' }
  /** Points for which GCG has no line. They are written as a bonus or a penalty, with a marker. */
  | { readonly type: PointsMeaning }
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
