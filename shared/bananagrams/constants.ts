// Figures that both the schemas and the pages need. This file imports nothing, so that either can import it.

export const MAX_SEATS = 8;
export const DUMP_DRAW = 3;
export const MIN_TILES_DEALT = 2;

export const COUNTDOWN_MS = 3000;
export const TIE_WINDOW_MS = 1000;
/** How long after a call the rivals' moves still land: the tie window, and as long again for those on their way. */
export const LATE_MOVES_MS = 2 * TIE_WINDOW_MS;
/** How long the table has to accept a bad word. */
export const REVIEW_MS = 30_000;
/** A hold that is not renewed expires, so that a lost connection cannot keep a tile. */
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

/** A longer game has several moves to a frame, so that its replay stays small enough to send. */
export const MAX_FRAMES = 3000;
