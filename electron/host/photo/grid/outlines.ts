// Patches of a photo that are shaped like a square seen at a slant: squares of the board, tiles, and much else.
import cv from '@techstark/opencv-js';
import { range } from '../../../../shared/base/lists.ts';
import { centreOf, cross, distance, minus, plus, type Point } from './homography.ts';
import { withMats, type Mat, type Own } from './opencv.ts';

/** A parallelogram. `down` is clockwise from `across`, so a grid built on the two is never mirrored. */
export interface Outline {
  readonly centre: Point;
  readonly across: Point;
  readonly down: Point;
}

/** In pixels. Larger squares are found in a smaller copy of the photo. */
const SIDES = { least: 7, most: 80 };
const MOST_STRETCH = 3.2;

/** The outlines in a copy of the photo at `scale`, in the photo's own pixels. One square may give several. */
export function findOutlines(copy: Mat, scale: number): Outline[] {
  const enlarged = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  return withMats((own) => masksOf(copy, own).flatMap(outlinesIn)).map(({ centre, across, down }) => ({
    centre: enlarged(plus(centre, { x: 0.5, y: 0.5 })),
    across: enlarged(across),
    down: enlarged(down),
  }));
}

/** Three ways to part the squares: by dark lines, by light lines, and by any change of colour. */
function masksOf(copy: Mat, own: Own): Mat[] {
  const smooth = own(new cv.Mat());
  cv.GaussianBlur(copy, smooth, new cv.Size(3, 3), 0);
  const grey = own(new cv.Mat());
  cv.cvtColor(smooth, grey, cv.COLOR_RGBA2GRAY);
  const edges = own(new cv.Mat());
  cv.morphologyEx(smooth, edges, cv.MORPH_GRADIENT, own(cv.Mat.ones(2, 2, cv.CV_8U)));
  cv.cvtColor(edges, edges, cv.COLOR_RGBA2GRAY);

  const masked = (source: Mat, kind: number, block: number, offset: number): Mat => {
    const mask = own(new cv.Mat());
    cv.adaptiveThreshold(source, mask, 255, cv.ADAPTIVE_THRESH_MEAN_C, kind, block, offset);
    return mask;
  };
  return [
    masked(grey, cv.THRESH_BINARY_INV, 11, 2),
    masked(grey, cv.THRESH_BINARY, 11, -1),
    masked(edges, cv.THRESH_BINARY, 21, 0),
  ];
}

function outlinesIn(mask: Mat): Outline[] {
  return withMats((own) => {
    const contours = own(new cv.MatVector());
    cv.findContours(mask, contours, own(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
    const hull = own(new cv.Mat());
    // The package's types mistake this for a matrix's size.
    const count = contours.size() as unknown as number;
    return range(count).flatMap((index) =>
      withMats((ownHere) => {
        const contour = ownHere(contours.get(index));
        const area = cv.contourArea(contour);
        if (area < SIDES.least ** 2 || area > SIDES.most ** 2) return [];
        cv.convexHull(contour, hull);
        const hullArea = cv.contourArea(hull);
        return area < 0.65 * hullArea ? [] : (parallelogramOf(pointsOf(hull), hullArea) ?? []);
      }),
    );
  });
}

function pointsOf({ rows, data32S }: Mat): Point[] {
  return range(rows).map((index) => ({ x: data32S[2 * index] ?? 0, y: data32S[2 * index + 1] ?? 0 }));
}

function parallelogramOf(hull: readonly Point[], hullArea: number): Outline | undefined {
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
