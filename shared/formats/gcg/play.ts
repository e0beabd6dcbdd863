import { refuse, type Result } from '../../base/result.ts';
import { gridOf, step, tileAt } from '../../grid/grid.ts';
import { isOnBoard, makeCoordinate, place, type Placement } from '../../scrabble/board.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Layout, PlacedTile } from '../../scrabble/model.ts';
import type { GcgError } from './fault.ts';
import type { GcgPlay } from './record.ts';

/** Lays a written word over the board to find its new tiles, and places them by the rules of live play. */
export function placeWritten(
  layout: Layout,
  board: readonly PlacedTile[],
  { at, word }: GcgPlay,
): Result<Placement, GcgError> {
  const ends = [at, step(at, at.direction, word.length - 1)];
  if (!ends.every((square) => isOnBoard(layout, square))) return refuse({ code: 'off-the-board' });

  const grid = gridOf(board);
  const tiles: PlacedTile[] = [];
  for (const [index, letter] of word.entries()) {
    const square = step(at, at.direction, index);
    const name = makeCoordinate({ ...square, direction: 'down' });
    const there = tileAt(grid, square);
    if (there) {
      // Case is not compared: records often write a blank that they play through as a capital.
      const matches = letter.face === undefined || letter.face === there.face;
      if (!matches) return refuse({ code: 'other-tile-there', square: name, face: there.face });
    } else if (letter.through) {
      return refuse({ code: 'nothing-to-play-through', square: name });
    } else {
      tiles.push({ ...square, face: letter.face, blank: letter.blank });
    }
  }
  if (tiles.length > RACK_SIZE) return refuse({ code: 'too-many-tiles', count: tiles.length });
  return place(layout, board, tiles);
}
