import type { GridTile, Layout, Move, TileId } from '../../../shared/bananagrams/model.ts';
import {
  boundsOf,
  DIRECTIONS,
  gridOf,
  islandsOf,
  keyOf,
  runThrough,
  tileAt,
  type Square,
} from '../../../shared/grid/grid.ts';

export function shifted(block: readonly GridTile[], by: Square): Move {
  return block.map(({ id, row, col }) => ({ tile: id, to: { row: row + by.row, col: col + by.col } }));
}

/** Adds what becomes of tiles that are in the move's way. One tile swaps with another; a block sends them to the hand. */
export function withDisplaced({ grid }: Layout, move: Move): Move {
  const moving = new Set(move.map(({ tile }) => tile));
  const staying = gridOf(grid.filter(({ id }) => !moving.has(id)));
  const from = move.length === 1 ? grid.find(({ id }) => moving.has(id)) : undefined;
  const displaced = move.flatMap(({ to }) => (to && tileAt(staying, to)) ?? []);
  return [...move, ...displaced.map(({ id }) => ({ tile: id, to: from ? { row: from.row, col: from.col } : null }))];
}

/** Across becomes down, mirrored and not turned, so words still read. It steps aside if other tiles are in the way. */
export function transposed({ grid }: Layout, block: readonly GridTile[]): Move {
  const { top = 0, left = 0 } = boundsOf(block) ?? {};
  const flipped = block.map((tile) => ({ ...tile, row: top + tile.col - left, col: left + tile.row - top }));
  const taken = new Set(grid.filter((tile) => !block.some(({ id }) => id === tile.id)).map(keyOf));
  for (let reach = 0; ; reach++) {
    for (let row = -reach; row <= reach; row++) {
      for (const col of [reach - Math.abs(row), Math.abs(row) - reach]) {
        const move = shifted(flipped, { row, col });
        if (move.every(({ to }) => to && !taken.has(keyOf(to)))) return move;
      }
    }
  }
}

/** What repeated taps on a tile choose in turn: the tile, each word through it (longer first), and all joined to it. */
export function wideningSelections({ grid }: Layout, tile: GridTile): TileId[][] {
  const all = gridOf(grid);
  const words = DIRECTIONS.map((direction) => runThrough(all, tile, direction)).sort((a, b) => b.length - a.length);
  const island = islandsOf(all).find((tiles) => tiles.some(({ id }) => id === tile.id)) ?? [];
  const choices = [[tile], ...words, island].map((tiles) => tiles.map(({ id }) => id).sort((a, b) => a - b));
  return [...new Map(choices.map((ids) => [ids.join(), ids])).values()];
}
