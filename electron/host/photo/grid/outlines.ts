// Patches of a photo that are shaped like a square seen at a slant: squares of the board, tiles, and much else.
import cv from '@techstark/opencv-js';
import { range } from '../../../../shared/base/lists.ts';
import { newOwner, type Own } from '../common/owner.ts';
import { centreOf, cross, distance, minus, plus, type Point } from './homography.ts';
import { FLAGS, type Mat } from './opencv.ts';
import { highLevel } from './quality.ts';

/** A parallelogram. `down` is clockwise from `across`, so a grid built on the two is never mirrored. */
export interface Outline {
  readonly centre: Point;
  readonly across: Point;
  readonly down: Point;
}

/** In pixels. Larger squares are found in a smaller copy of the photo. */
const SIDES = { least: 6, most: 80 };
const MOST_STRETCH = 3.2;
/** In pixels. Only this much of a larger copy is searched, about its middle, to bound the time and memory. */
const MOST_SEARCHED = 1200;

/** The outlines in a copy of the photo at `scale`, in the photo's own pixels. One square may give several. */
export function findOutlines(copy: Mat, scale: number): Outline[] {
  const enlarged = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  const [width, height] = [Math.min(copy.cols, MOST_SEARCHED), Math.min(copy.rows, MOST_SEARCHED)];
  const middle = new cv.Rect((copy.cols - width) >> 1, (copy.rows - height) >> 1, width, height);
  using own = newOwner();
  const outlines = masksOf(own(copy.roi(middle)), own).flatMap(outlinesIn);
  return outlines.map(({ centre, across, down }) => ({
    centre: enlarged(plus(centre, { x: middle.x + 0.5, y: middle.y + 0.5 })),
    across: enlarged(across),
    down: enlarged(down),
  }));
}

/** Three ways to part the squares: by dark lines, by light lines, and by any change of colour. */
function masksOf(copy: Mat, own: Own): Mat[] {
  const grey = own(new cv.Mat());
  cv.cvtColor(copy, grey, FLAGS.COLOR_RGBA2GRAY);
  const smooth = own(new cv.Mat());
  // A dim photo is brightened, so that the thresholds mean the same in it.
  copy.convertTo(smooth, -1, Math.max(1, 160 / (highLevel(grey) + 1)));
  cv.GaussianBlur(smooth, smooth, new cv.Size(3, 3), 0);
  cv.cvtColor(smooth, grey, FLAGS.COLOR_RGBA2GRAY);
  const edges = own(new cv.Mat());
  cv.morphologyEx(smooth, edges, FLAGS.MORPH_GRADIENT, own(cv.Mat.ones(2, 2, FLAGS.CV_8U)));
  cv.cvtColor(edges, edges, FLAGS.COLOR_RGBA2GRAY);

  const masked = (source: Mat, kind: number, block: number, offset: number): Mat => {
    const mask = own(new cv.Mat());
    cv.adaptiveThreshold(source, mask, 255, FLAGS.ADAPTIVE_THRESH_MEAN_C, kind, block, offset);
    return mask;
  };
  return [
    masked(grey, FLAGS.THRESH_BINARY_INV, 11, 2),
    masked(grey, FLAGS.THRESH_BINARY, 11, -1),
    masked(edges, FLAGS.THRESH_BINARY, 21, 0),
  ];
}

function outlinesIn(mask: Mat): Outline[] {
  using own = newOwner();
  const contours = own(new cv.MatVector());
  cv.findContours(mask, contours, own(new cv.Mat()), FLAGS.RETR_LIST, FLAGS.CHAIN_APPROX_SIMPLE);
  const hull = own(new cv.Mat());
  // The package's types mistake this for a matrix's size.
  const count = contours.size() as unknown as number;
  const outlines: Outline[] = [];
  for (let index = 0; index < count; index++) {
    const contour = contours.get(index);
    const area = cv.contourArea(contour);
    const fits = area >= SIDES.least ** 2 && area <= SIDES.most ** 2;
    if (fits) cv.convexHull(contour, hull);
    contour.delete();
    const outline = fits && parallelogramOf(hull, area);
    if (outline) outlines.push(outline);
  }
  return outlines;
}

function pointsOf({ rows, data32S }: Mat): Point[] {
  return range(rows).map((index) => ({ x: data32S[2 * index] ?? 0, y: data32S[2 * index + 1] ?? 0 }));
}

/** A letter that touches the edge may take a bite out of the patch, and its corners may be rounded. */
function parallelogramOf(convexHull: Mat, patchArea: number): Outline | undefined {
  const hullArea = cv.contourArea(convexHull);
  if (patchArea < 0.65 * hullArea) return undefined;
  const hull = pointsOf(convexHull);
  const farthest = (by: (point: Point) => number): Point => hull.reduce((a, b) => (by(b) > by(a) ? b : a));
  const middle = centreOf(hull);
  const start = farthest((point) => distance(point, middle));
  const c = farthest((point) => distance(point, start));
  const a = farthest((point) => distance(point, c));
  const b = farthest((point) => cross(point, minus(c, a)));
  const d = farthest((point) => -cross(point, minus(c, a)));

  const across = centreOf([minus(b, a), minus(c, d)]);
  const down = centreOf([minus(d, a), minus(c, b)]);
  const area = cross(across, down);
  const longest = Math.max(Math.hypot(across.x, across.y), Math.hypot(down.x, down.y));
  const lopsided = distance(plus(a, c), plus(b, d)) > 0.35 * Math.sqrt(area);
  if (area < 0.75 * hullArea || lopsided || longest ** 2 > MOST_STRETCH * area) return undefined;
  return { centre: centreOf([a, b, c, d]), across, down };
}
