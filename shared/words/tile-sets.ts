import { sum } from '../base/lists.ts';
import type { Alphabet, Face, Language } from './alphabet.ts';

interface TileKind {
  readonly face: Face;
  readonly count: number;
  readonly value: number;
}

/** The lettered tiles in alphabetical order, and how many blanks come with them. */
export interface TileSet {
  readonly letters: readonly TileKind[];
  readonly blanks: number;
}

/** A blank that stands for no letter yet. */
export const BLANK: Face = '?';

/** Reads "A 9/1, B 2/3": face, count and value. */
function tileSet(listing: string): TileSet {
  const letters = listing.split(',').map((entry) => {
    const [face = '', count, value] = entry.trim().split(/[ /]/);
    return { face, count: Number(count), value: Number(value) };
  });
  return { letters, blanks: 2 };
}

export const TILE_SETS: Readonly<Record<Language, TileSet>> = {
  english: tileSet(`A 9/1, B 2/3, C 2/3, D 4/2, E 12/1, F 2/4, G 3/2, H 2/4, I 9/1, J 1/8, K 1/5, L 4/1, M 2/3,
    N 6/1, O 8/1, P 2/3, Q 1/10, R 6/1, S 4/1, T 6/1, U 4/1, V 2/4, W 2/4, X 1/8, Y 2/4, Z 1/10`),
  french: tileSet(`A 9/1, B 2/3, C 2/3, D 3/2, E 15/1, F 2/4, G 2/2, H 2/4, I 8/1, J 1/8, K 1/10, L 5/1, M 3/2,
    N 6/1, O 6/1, P 2/3, Q 1/8, R 6/1, S 6/1, T 6/1, U 6/1, V 2/4, W 1/10, X 1/10, Y 1/10, Z 1/10`),
  spanish: tileSet(`A 12/1, B 2/3, C 4/3, CH 1/5, D 5/2, E 12/1, F 1/4, G 2/2, H 2/4, I 6/1, J 1/8, L 4/1, LL 1/8,
    M 2/3, N 5/1, Ñ 1/8, O 9/1, P 2/3, Q 1/5, R 5/1, RR 1/8, S 6/1, T 4/1, U 5/1, V 1/4, X 1/8, Y 1/4, Z 1/10`),
  german: tileSet(`A 5/1, Ä 1/6, B 2/3, C 2/4, D 4/1, E 15/1, F 2/4, G 3/2, H 4/2, I 6/1, J 1/6, K 2/4, L 3/2, M 4/3,
    N 9/1, O 3/2, Ö 1/8, P 1/4, Q 1/10, R 6/1, S 7/1, T 6/1, U 6/1, Ü 1/6, V 1/6, W 1/3, X 1/8, Y 1/10, Z 1/3`),
};

export function alphabetOf({ letters }: TileSet): Alphabet {
  return letters.map(({ face }) => face);
}

/** A saved game holds its own set, and a damaged count must fail as damage before it can take all the memory. */
const MAX_TILES_IN_A_SET = 1000;

/** Every tile of the set, in alphabetical order with the blanks last. */
export function allTiles({ letters, blanks }: TileSet): Face[] {
  const kinds = [...letters, { face: BLANK, count: blanks }];
  const isSound = sum(kinds.map(({ count }) => Math.abs(count))) <= MAX_TILES_IN_A_SET;
  if (!isSound) throw new RangeError('No set has so many tiles');
  return kinds.flatMap(({ face, count }) => Array<Face>(count).fill(face));
}

/** A blank is worth nothing. */
export function valueOf({ letters }: TileSet, face: Face): number {
  return letters.find((letter) => letter.face === face)?.value ?? 0;
}

export const BUNCH_SIZE = 144;

/** How many tiles there are of each face, in alphabetical order. */
type BunchSet = Readonly<Record<Face, number>>;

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
