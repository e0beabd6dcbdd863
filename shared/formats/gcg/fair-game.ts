// GCG has no way to state a handicap or a short set. The description says so, to people and to our own reader.
import { itemAt } from '../../base/lists.ts';
import type { Setup } from '../../scrabble/model.ts';
import { makeOwnNote } from './own-notes.ts';

const OPENING = makeOwnNote('not-standard');
const SHORT = makeOwnNote('short');
const HANDICAP = makeOwnNote('handicap');

/** Nothing for a standard game. `nicknames` are in seat order. */
export function describeFairGame({ short, seats }: Setup, nicknames: readonly string[]): string | undefined {
  const handicaps = seats.flatMap(({ headStart, multiplier }, seat) => [
    ...(headStart ? [makeOwnNote('head-start', { name: itemAt(nicknames, seat), number: headStart })] : []),
    ...(multiplier ? [makeOwnNote('multiplier', { name: itemAt(nicknames, seat), number: multiplier })] : []),
  ]);
  const sentences = [...(short ? [SHORT] : []), ...(handicaps.length > 0 ? [HANDICAP, ...handicaps] : [])];
  return sentences.length > 0 ? [OPENING, ...sentences].join(' ') : undefined;
}

export function fairGameIn(description = ''): { readonly short: boolean; readonly handicap: boolean } {
  const says = (sentence: string): boolean => description.startsWith(OPENING) && description.includes(sentence);
  return { short: says(SHORT), handicap: says(HANDICAP) };
}
