// A photo at full size, half size and so on, from which any part of the board can be seen straight on.
import { itemAt } from '../../../../shared/base/lists.ts';
import { newOwner, type Own } from '../common/owner.ts';
import type { Picture } from '../common/picture.ts';
import { areaAt, compose, scaling, type Homography } from './homography.ts';
import { matOf, pictureOf, resized, warped, type Mat } from './opencv.ts';

export interface Level {
  readonly mat: Mat;
  readonly scale: number;
}

/** Largest first. */
export type Pyramid = readonly Level[];

/** The squares from `from` up to `to`, both across and down. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const SMALLEST_SIDE = 200;
/** In a copy with this longer side, most boards' squares are large enough to outline, and their lettering is not. */
const BEST_SIDE = 800;

export function pyramidOf(photo: Picture, own: Own): Pyramid {
  let level = { mat: own(matOf(photo)), scale: 1 };
  const levels = [level];
  while (
    Math.max(level.mat.cols, level.mat.rows) >= 2 * SMALLEST_SIDE &&
    Math.min(level.mat.cols, level.mat.rows) > 1
  ) {
    level = { mat: own(resized(level.mat, 0.5)), scale: level.scale / 2 };
    levels.push(level);
  }
  return levels;
}

export function bestFirst(pyramid: Pyramid): Pyramid {
  const unfitness = ({ mat }: Level): number => Math.abs(Math.log(Math.max(mat.cols, mat.rows) / BEST_SIDE));
  return pyramid.toSorted((a, b) => unfitness(a) - unfitness(b));
}

/** Seen from straight above. It is taken from the smallest level that has enough detail, so that it does not alias. */
export function topView(
  pyramid: Pyramid,
  homography: Homography,
  { from, to }: Span,
  pixelsPerSquare: number,
): Picture {
  const middle = (from + to) / 2;
  const side = Math.sqrt(areaAt(homography, { x: middle, y: middle }));
  const { mat, scale } = pyramid.findLast((level) => level.scale * side >= pixelsPerSquare) ?? itemAt(pyramid, 0);
  // OpenCV puts a pixel's middle at whole numbers, where we put its corner.
  const first = from + 0.5 / pixelsPerSquare;
  const toBoard = scaling(1 / pixelsPerSquare, { x: first, y: first });
  const toLevel = compose(compose(toBoard, homography), scaling(scale, { x: -0.5, y: -0.5 }));
  using own = newOwner();
  return pictureOf(own(warped(mat, toLevel, Math.round((to - from) * pixelsPerSquare))));
}
