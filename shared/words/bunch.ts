import { sum } from '../base/lists.ts';
import type { Face, Language } from './alphabet.ts';
import { TILE_SETS, type TileSet } from './tile-sets.ts';

export const BUNCH_SIZE = 144;

/** How many tiles there are of each face, in alphabetical order. */
export type BunchSet = Readonly<Record<Face, number>>;

/** A Scrabble set's letters in the same proportions. The tiles lost to rounding go to the largest remainders. */
function scaled({ letters }: TileSet): BunchSet {
  const total = sum(letters.map(({ count }) => count));
  const shares = letters.map(({ face, count }) => ({
    face,
    whole: Math.floor((count * BUNCH_SIZE) / total),
    remainder: (count * BUNCH_SIZE) % total,
  }));
  const missing = BUNCH_SIZE - sum(shares.map(({ whole }) => whole));
  const roundedUp = shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, missing);
  return Object.fromEntries(shares.map((share) => [share.face, share.whole + (roundedUp.includes(share) ? 1 : 0)]));
}

export const BUNCH_SETS: Readonly<Record<Language, BunchSet>> = {
  // prettier-ignore
  english: {
    A: 13, B: 3, C: 3, D: 6, E: 18, F: 3, G: 4, H: 3, I: 12, J: 2, K: 2, L: 5, M: 3,
    N: 8, O: 11, P: 3, Q: 2, R: 9, S: 6, T: 9, U: 6, V: 3, W: 3, X: 2, Y: 3, Z: 2,
  },
  french: scaled(TILE_SETS.french),
  spanish: scaled(TILE_SETS.spanish),
  german: scaled(TILE_SETS.german),
};

/** Every Bananagrams tile of a language, in alphabetical order. There are no blanks. */
export function bunchOf(language: Language): Face[] {
  return Object.entries(BUNCH_SETS[language]).flatMap(([face, count]) => Array<Face>(count).fill(face));
}
