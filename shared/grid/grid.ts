// Squares, and tiles laid on a grid with no edges.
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

/** Tiles by the square they lie on. */
export type Grid<Tile extends Square> = ReadonlyMap<number, Tile>;

/** Quicker than `keyOf`. No grid reaches 2²⁰ columns to either side. */
function numberOf({ row, col }: Square): number {
  return row * 2 ** 21 + col;
}

export function gridOf<Tile extends Square>(tiles: readonly Tile[]): Grid<Tile> {
  const grid = new Map<number, Tile>();
  for (const tile of tiles) grid.set(numberOf(tile), tile);
  return grid;
}

export function tileAt<Tile extends Square>(grid: Grid<Tile>, square: Square): Tile | undefined {
  return grid.get(numberOf(square));
}

/** The unbroken line of tiles that covers a square, in reading order. Empty if the square is. */
export function runThrough<Tile extends Square>(grid: Grid<Tile>, square: Square, direction: Direction): Tile[] {
  if (!tileAt(grid, square)) return [];
  let first = square;
  while (tileAt(grid, step(first, direction, -1))) first = step(first, direction, -1);

  const run: Tile[] = [];
  for (let tile = tileAt(grid, first); tile; tile = tileAt(grid, step(tile, direction))) run.push(tile);
  return run;
}

/** Every line of two tiles or more: the words that the grid spells. */
export function runsOf<Tile extends Square>(grid: Grid<Tile>): Tile[][] {
  return [...grid.values()]
    .sort(compareSquares)
    .flatMap((tile) =>
      DIRECTIONS.filter((direction) => !tileAt(grid, step(tile, direction, -1))).map((direction) =>
        runThrough(grid, tile, direction),
      ),
    )
    .filter((run) => run.length > 1);
}

/** The groups of tiles that touch side to side, largest first. */
export function islandsOf<Tile extends Square>(grid: Grid<Tile>): Tile[][] {
  const reached = new Set<Tile>();
  const islands: Tile[][] = [];
  for (const first of grid.values()) {
    if (reached.has(first)) continue;
    reached.add(first);
    const island = [first];
    for (const tile of island) {
      for (const square of neighbours(tile)) {
        const next = tileAt(grid, square);
        if (!next || reached.has(next)) continue;
        reached.add(next);
        island.push(next);
      }
    }
    islands.push(island);
  }
  return islands.sort((a, b) => b.length - a.length);
}
