export const PUZZLE_KINDS = ['scrabble', 'bananagrams'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const MAX_TRIES = 6;
export const MAX_HINTS = 3;
export const MAX_SECONDS = 24 * 60 * 60;
export const DEAL_SIZE = 21;

/** A try is marked in fifths of the target. Only one that solves the puzzle has them all. */
export const FULL_MARKS = 5;

export function markOf(score: number, target: number): number {
  return Math.min(Math.floor((FULL_MARKS * score) / target), FULL_MARKS);
}
