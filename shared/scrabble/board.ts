import type { Square } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';

export const RACK_SIZE = 7;

/** A tile on the board. A blank carries the letter that it stands for. */
export interface PlacedTile extends Square {
  readonly face: Face;
  readonly blank: boolean;
}

/** One string a row. `T` and `D`: triple and double word. `t` and `d`: triple and double letter. */
export type Layout = readonly string[];

export interface Premium {
  readonly of: 'letter' | 'word';
  readonly times: number;
}

const QUARTER = ['T..d...T', '.D...t..', '..D...d.', 'd..D...d', '....D...', '.t...t..', '..d...d.', 'T..d...D'];

function mirrored<Item>(half: readonly Item[]): Item[] {
  return [...half, ...half.toReversed().slice(1)];
}

export const STANDARD_LAYOUT: Layout = mirrored(QUARTER.map((row) => mirrored(row.split('')).join('')));

const PREMIUMS: Readonly<Record<string, Premium>> = {
  d: { of: 'letter', times: 2 },
  t: { of: 'letter', times: 3 },
  D: { of: 'word', times: 2 },
  T: { of: 'word', times: 3 },
};

export function premiumAt(layout: Layout, { row, col }: Square): Premium | undefined {
  return PREMIUMS[layout[row]?.[col] ?? ''];
}

export function isOnBoard(layout: Layout, { row, col }: Square): boolean {
  return layout[row]?.[col] !== undefined;
}

export function starOf(layout: Layout): Square {
  const middle = Math.floor(layout.length / 2);
  return { row: middle, col: middle };
}

/** The tile as it looks on a rack, where a blank is bare. */
export function rackFace({ face, blank }: PlacedTile): Face {
  return blank ? BLANK : face;
}

/** The tile as players write it down, with a blank in lower case. */
export function writtenFace({ face, blank }: Pick<PlacedTile, 'face' | 'blank'>): string {
  return blank ? face.toLowerCase() : face;
}
