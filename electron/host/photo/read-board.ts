import { succeed, type Result } from '../../../shared/base/result.ts';
import { BOARD_SIDE, type BoardReading, type KnownBoard } from '../../../shared/core/board-reading.ts';
import type { GridRefusal } from '../../../shared/protocol/photos.ts';
import { newOwner } from './common/owner.ts';
import type { Picture } from './common/picture.ts';
import { findGrid } from './grid/find-grid.ts';
import { openCvReady } from './grid/opencv.ts';
import { pyramidOf, topView } from './grid/pyramid.ts';
import { readSquares } from './squares/read-squares.ts';

const SHOWN_SQUARE_PIXELS = 60;

export interface BoardRead {
  readonly squares: BoardReading;
  /** Upright and cropped to the 15 × 15 squares, with each tile over its own square. */
  readonly straightened: Picture;
}

export async function readBoard(picture: Picture, known: KnownBoard): Promise<Result<BoardRead, GridRefusal>> {
  await openCvReady;
  using own = newOwner();
  const pyramid = pyramidOf(picture, own);
  const grid = findGrid(pyramid);
  if (!grid.ok) return grid;
  const { squares, upright } = await readSquares(pyramid, grid.value.homography, known);
  return succeed({
    squares,
    straightened: topView(pyramid, upright, { from: 0, to: BOARD_SIDE }, SHOWN_SQUARE_PIXELS),
  });
}
