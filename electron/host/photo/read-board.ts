import { range } from '../../../shared/base/lists.ts';
import { succeed, type Result } from '../../../shared/base/result.ts';
import { BOARD_SIDE, type BoardReading, type KnownBoard } from '../../../shared/core/board-reading.ts';
import { gridOf, tileAt } from '../../../shared/grid/grid.ts';
import type { GridRefusal } from '../../../shared/protocol/photos.ts';
import { findGrid } from './grid/find-grid.ts';
import { scaling, compose } from './grid/homography.ts';
import { matOf, pictureOf, warped, withMats } from './grid/opencv.ts';
import type { Picture } from './picture.ts';

const PIXELS_PER_SQUARE = 60;

/** Finds and straightens the board. No square is read yet: each is given as it was before, and as doubtful. */
export async function readBoard(
  picture: Picture,
  { before = [] }: KnownBoard,
): Promise<Result<{ squares: BoardReading; straightened: Picture }, GridRefusal>> {
  const grid = await findGrid(picture);
  if (!grid.ok) return grid;
  const toPhoto = compose(scaling(1 / PIXELS_PER_SQUARE, { x: 0, y: 0 }), grid.value.homography);
  const straightened = withMats((own) =>
    pictureOf(own(warped(own(matOf(picture)), toPhoto, BOARD_SIDE * PIXELS_PER_SQUARE))),
  );
  const tiles = gridOf(before);
  const squares = range(BOARD_SIDE)
    .flatMap((row) => range(BOARD_SIDE).map((col) => ({ row, col })))
    .map((at) => ({ ...at, face: tileAt(tiles, at)?.face ?? null, confidence: 0, doubtful: true, runnersUp: [] }));
  return succeed({ squares, straightened });
}
