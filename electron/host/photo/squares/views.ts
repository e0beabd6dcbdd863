// Parts of the board, seen from straight above and shown to the model.
import { range } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { Square } from '../../../../shared/grid/grid.ts';
import { compose, scaling, type Homography, type Point } from '../grid/homography.ts';
import { topView, type Pyramid } from '../grid/pyramid.ts';
import type { Picture } from '../common/picture.ts';
import { SQUARE_PIXELS } from './classes.ts';
import { runModel, type Answer } from './model.ts';

/** In squares. It puts the model's points on the middles, edges and corners of squares. */
export const VIEW_MARGIN = 0.75;

export interface View {
  readonly picture: Picture;
  /** The point is in squares from the first square's corner, and in whole half squares. */
  readonly at: (point: Point) => Answer;
}

/** Looks at `side` × `side` squares, from (0, 0) of the homography. */
export async function viewOf(pyramid: Pyramid, homography: Homography, side: number): Promise<View> {
  const picture = topView(pyramid, homography, { from: -VIEW_MARGIN, to: side + VIEW_MARGIN }, SQUARE_PIXELS);
  const answers = await runModel(picture);
  return { picture, at: ({ x, y }) => answers(2 * x + 1, 2 * y + 1) };
}

export function squaresOf(side = BOARD_SIDE): Square[] {
  return range(side).flatMap((row) => range(side).map((col) => ({ row, col })));
}

export function middleOf({ row, col }: Square): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

/** Moves (0, 0) to the point. */
export function startingAt(homography: Homography, corner: Point): Homography {
  return compose(scaling(1, corner), homography);
}

/** Shows upright what lay turned clockwise by so many quarters, among `side` × `side` squares. */
export function turnedBack(homography: Homography, quarters: number, side: number): Homography {
  return range(quarters).reduce((turned) => compose([0, -1, side, 1, 0, 0, 0, 0, 1], turned), homography);
}
