/** A tie goes to the longest word, then the next longest, and is then shared. */
export const LONGEST_COMPARED = 2;

/** What a grid brings to a tie, from the lengths of its good words. */
export function tieBreakLengths(lengths: readonly number[]): number[] {
  return lengths.toSorted((a, b) => b - a).slice(0, LONGEST_COMPARED);
}
