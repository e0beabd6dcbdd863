import { compareSquares, DIRECTIONS, keyOf, neighbours, step, type Direction, type Square } from './square.ts';

/** Tiles by the square they lie on. */
export type Grid<Tile extends Square> = ReadonlyMap<string, Tile>;

export function gridOf<Tile extends Square>(tiles: readonly Tile[]): Grid<Tile> {
  return new Map(tiles.map((tile) => [keyOf(tile), tile]));
}

export function tileAt<Tile extends Square>(grid: Grid<Tile>, square: Square): Tile | undefined {
  return grid.get(keyOf(square));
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
