import { range } from '../../../base/lists.ts';
import { BOARD_SIDE, type BoardReading, type SquareReading } from '../../../core/board-reading.ts';
import { gridOf, tileAt } from '../../../grid/grid.ts';
import { makeCoordinate, rackFace } from '../../board.ts';
import type { PlacedTile } from '../../model.ts';

/** What a faultless reader sees of these tiles, but for the squares named, as `H8`, in `misread`. */
export function readingOf(
  tiles: readonly PlacedTile[],
  misread: Readonly<Record<string, Partial<SquareReading>>> = {},
): BoardReading {
  const grid = gridOf(tiles);
  return range(BOARD_SIDE ** 2).map((index) => {
    const square = { row: Math.floor(index / BOARD_SIDE), col: index % BOARD_SIDE };
    const tile = tileAt(grid, square);
    const seen = { ...square, face: tile ? rackFace(tile) : null, confidence: 1, doubtful: false, runnersUp: [] };
    return { ...seen, ...misread[makeCoordinate({ ...square, direction: 'down' })] };
  });
}
