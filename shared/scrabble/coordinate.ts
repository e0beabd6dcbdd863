import type { Direction, Square } from '../grid/grid.ts';

/** Where a word begins and which way it runs. Players write `8G` (row first) for across and `G8` for down. */
export interface Coordinate extends Square {
  readonly direction: Direction;
}

const A = 'A'.charCodeAt(0);

export function columnName(col: number): string {
  return String.fromCharCode(A + col);
}

export function makeCoordinate({ row, col, direction }: Coordinate): string {
  return direction === 'across' ? `${row + 1}${columnName(col)}` : `${columnName(col)}${row + 1}`;
}

/** Reads either case. The square may lie off the board. */
export function parseCoordinate(text: string): Coordinate | undefined {
  if (!/^(\d{1,2}[a-z]|[a-z]\d{1,2})$/i.test(text)) return undefined;
  return {
    row: Number(text.replace(/\D/, '')) - 1,
    col: text.replace(/\d+/, '').toUpperCase().charCodeAt(0) - A,
    direction: /^\d/.test(text) ? 'across' : 'down',
  };
}
