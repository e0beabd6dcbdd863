export interface Square {
  readonly row: number;
  readonly col: number;
}

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function crosswise(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

export function step({ row, col }: Square, direction: Direction, count = 1): Square {
  return direction === 'across' ? { row, col: col + count } : { row: row + count, col };
}

export function neighbours(square: Square): Square[] {
  return DIRECTIONS.flatMap((direction) => [step(square, direction, -1), step(square, direction, 1)]);
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

/** A map key that is unique to the square, negative rows and columns included. */
export function keyOf({ row, col }: Square): string {
  return `${row},${col}`;
}

/** Reading order: top to bottom, then left to right. */
export function compareSquares(a: Square, b: Square): number {
  return a.row - b.row || a.col - b.col;
}

/** The smallest rectangle round some squares. All four edges are inside it. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boundsOf(squares: readonly Square[]): Bounds | undefined {
  if (squares.length === 0) return undefined;
  const rows = squares.map(({ row }) => row);
  const cols = squares.map(({ col }) => col);
  return { top: Math.min(...rows), left: Math.min(...cols), bottom: Math.max(...rows), right: Math.max(...cols) };
}
