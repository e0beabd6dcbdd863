import type { Face } from '../words/alphabet.ts';
import type { WordListName } from '../words/word-list-name.ts';
import type { Deal } from './deal-code.ts';

export const MOST_SEATS = 8;
export const DUMP_DRAW = 3;
export const FEWEST_TILES_DEALT = 2;

export const COUNTDOWN_MS = 3000;
export const TIE_WINDOW_MS = 1000;
/** How long after a call the rivals' moves still land: the tie window, and as long again for those on their way. */
export const LATE_MOVES_MS = 2 * TIE_WINDOW_MS;
/** How long the table has to accept a bad word. */
export const REVIEW_MS = 30_000;
/** A hold that is not renewed lapses, so that a lost connection cannot keep a tile. */
export const HOLD_MS = 15_000;

export const WAYS = ['classic', 'equal-shares', 'no-peeling', 'solitaire', 'cooperative'] as const;
export const CHECKINGS = ['at-the-end', 'at-peel', 'live'] as const;
export const TIES = ['longest-word', 'first-call'] as const;
export const ROTTENS = ['out', 'fix'] as const;
export const STALEMATES = ['longest-word', 'fewest-unplaced'] as const;
export const BUNCH_SIZES = [21, 36, 72, 144] as const;
export const ROUNDS = [1, 3, 4] as const;
export const SHORTEST_WORDS = [2, 3, 4, 5] as const;

export type Way = (typeof WAYS)[number];

/** Rules that hold for the whole table. */
export interface Rules {
  readonly way: Way;
  /** `at-peel` refuses a peel on a bad word. `live` marks bad words as they are made, and refuses nothing. */
  readonly checking: (typeof CHECKINGS)[number];
  readonly tie: (typeof TIES)[number];
  readonly rotten: (typeof ROTTENS)[number];
  readonly stalemate: (typeof STALEMATES)[number];
  readonly bunchSize: (typeof BUNCH_SIZES)[number];
  readonly rounds: (typeof ROUNDS)[number];
  readonly inTurns: boolean;
  /** For seats that do not say otherwise.  */
  readonly hints: boolean;
}

/** Rules that may differ from seat to seat. */
export interface SeatRules {
  /** How many tiles the seat is dealt. */
  readonly tiles: number;
  readonly shortestWord: number;
  readonly peelForMe: boolean;
  readonly hints: boolean;
}

export interface Options extends Rules {
  /** `null` follows the way: on in Solitaire, otherwise off. */
  readonly peelForMe: boolean | null;
  /** As typed. `null` is a fresh deal. */
  readonly dealCode: string | null;
}

/** Where one seat differs from the table. `null` follows the table. */
export type SeatOptions = { readonly [Rule in keyof SeatRules]: SeatRules[Rule] | null };

export interface Setup {
  readonly words: WordListName;
  readonly rules: Rules;
  readonly seats: readonly SeatRules[];
  readonly tiles: readonly Face[];
  /** One for each round of Solitaire. The other ways draw blind, and have none. */
  readonly deals: readonly Deal[];
  /** Whether the player typed the first deal's code, and so knows it already. */
  readonly codeGiven: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  way: 'classic',
  checking: 'at-the-end',
  tie: 'longest-word',
  rotten: 'out',
  stalemate: 'longest-word',
  bunchSize: 144,
  rounds: 1,
  inTurns: false,
  hints: false,
  peelForMe: null,
  dealCode: null,
};

export const DEFAULT_SEAT_OPTIONS: SeatOptions = { tiles: null, shortestWord: null, peelForMe: null, hints: null };
