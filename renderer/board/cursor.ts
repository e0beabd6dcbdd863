import { crosswise, sameSquare, step, type Direction, type Square } from '../../shared/grid/grid.ts';

/** The arrow that shows where the next letter goes. */
export interface Cursor extends Square {
  readonly direction: Direction;
}

export function turned(cursor: Cursor): Cursor {
  return { ...cursor, direction: crosswise(cursor.direction) };
}

/** A click puts the arrow on a square, and another on the same square turns it. */
export function pointedAt(cursor: Cursor | null, { row, col }: Square): Cursor {
  if (cursor && sameSquare(cursor, { row, col })) return turned(cursor);
  return { row, col, direction: 'across' };
}

/** The arrow on the first square, from where it is onwards, that no tile covers. */
export function pastTiles(cursor: Cursor, isTaken: (square: Square) => boolean): Cursor {
  return isTaken(cursor) ? pastTiles({ ...cursor, ...step(cursor, cursor.direction) }, isTaken) : cursor;
}
