// What the photo reader is told about a real board, and what it sees there.
import type { Square } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';
import type { TileSet } from '../words/tile-sets.ts';

/** Squares along each side of the only board that can be read. */
export const BOARD_SIDE = 15;

export interface KnownBoard {
  readonly tileSet: TileSet;
  /** The position as last entered, with `BLANK` for a blank. Tiles may have been taken off since. */
  readonly before?: readonly (Square & { readonly face: Face })[];
}

/** A letter of the set, `BLANK`, or `null` for an empty square. */
export type SquareContent = Face | null;

export interface SquareReading extends Square {
  readonly face: SquareContent;
  /** From 0 to 1. */
  readonly confidence: number;
  /** A player should look at this square. */
  readonly doubtful: boolean;
  /** What else it may be, likeliest first. */
  readonly runnersUp: readonly SquareContent[];
}

/** Every square of the upright board, in reading order. */
export type BoardReading = readonly SquareReading[];
