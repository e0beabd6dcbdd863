// GCG has no way to state a handicap or a short set. The description says so, to people and to our own reader.
import { itemAt } from '../../base/lists.ts';
import type { Setup } from '../../scrabble/model.ts';

// Saved files depend on the wording.
const OPENING = 'Not a standard game.';
const SHORT = 'It is a short game, with half the tiles.';
const HANDICAP = 'It has a handicap, written as extra points.';

/** Nothing for a standard game. `nicknames` are in seat order. */
export function describeFairGame({ short, seats }: Setup, nicknames: readonly string[]): string | undefined {
  const handicaps = seats.flatMap(({ headStart, multiplier }, seat) => [
    ...(headStart ? [`${itemAt(nicknames, seat)} has a head start of ${headStart}.`] : []),
    ...(multiplier ? [`Each play by ${itemAt(nicknames, seat)} counts ${multiplier} times.`] : []),
  ]);
  const sentences = [...(short ? [SHORT] : []), ...(handicaps.length > 0 ? [HANDICAP, ...handicaps] : [])];
  return sentences.length > 0 ? [OPENING, ...sentences].join(' ') : undefined;
}

export function fairGameIn(description = ''): { readonly short: boolean; readonly handicap: boolean } {
  const says = (sentence: string): boolean => description.startsWith(OPENING) && description.includes(sentence);
  return { short: says(SHORT), handicap: says(HANDICAP) };
}
