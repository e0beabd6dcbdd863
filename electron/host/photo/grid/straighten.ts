import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { Picture } from '../picture.ts';
import type { Grid } from './find-grid.ts';
import { openCvReady, withMats } from './opencv.ts';
import { pyramidOf, topView } from './pyramid.ts';

/** The squares of table that `straighten` leaves round the grid, into which raised tiles may lean. */
export const MARGIN = 1;

/** The board from straight above, 17 squares a side with its margin. Beyond the frame, the photo's edge is repeated. */
export async function straighten(photo: Picture, { homography }: Grid, pixelsPerSquare: number): Promise<Picture> {
  await openCvReady;
  const span = { from: -MARGIN, to: BOARD_SIDE + MARGIN };
  return withMats((own) => topView(pyramidOf(photo, own), homography, span, pixelsPerSquare));
}
