// The map between a flat board and a photo of it.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A 3 × 3 matrix, row by row. */
export type Homography = readonly [number, number, number, number, number, number, number, number, number];

/** A pixel that lies on the board's line `x = at` or `y = at`. A known point is two of these. */
export interface Sighting {
  readonly pixel: Point;
  readonly axis: 'x' | 'y';
  readonly at: number;
  readonly weight: number;
}

export function sightingsAt(pixel: Point, onBoard: Point, weight = 1): Sighting[] {
  return (['x', 'y'] as const).map((axis) => ({ pixel, axis, at: onBoard[axis], weight }));
}

export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Of the grid, or of a square `inset` within it. */
export function cornersOf(inset = 0): Point[] {
  const ends = [inset, BOARD_SIDE - inset];
  return ends.flatMap((x) => ends.map((y) => ({ x, y })));
}

export function centreOf(points: readonly Point[]): Point {
  return { x: sum(points.map(({ x }) => x)) / points.length, y: sum(points.map(({ y }) => y)) / points.length };
}

export function project(h: Homography, { x, y }: Point): Point {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

/** The pixels that one square covers there. Negative if it is mirrored, or behind the camera. */
export function areaAt(h: Homography, point: Point): number {
  const origin = project(h, point);
  const step = (by: Point): Point => minus(project(h, plus(point, by, 0.01)), origin);
  return cross(step({ x: 1, y: 0 }), step({ x: 0, y: 1 })) * 10_000;
}

/** Scales, and then shifts. */
export function scaling(scale: number, { x, y }: Point = { x: 0, y: 0 }): Homography {
  return [scale, 0, x, 0, scale, y, 0, 0, 1];
}

/** Applies `first`, and then `second`. */
export function compose(first: Homography, second: Homography): Homography {
  const row = (x: number, y: number, z: number): [number, number, number] => [
    x * first[0] + y * first[3] + z * first[6],
    x * first[1] + y * first[4] + z * first[7],
    x * first[2] + y * first[5] + z * first[8],
  ];
  const [a, b, c, d, e, f, g, h, i] = second;
  return [...row(a, b, c), ...row(d, e, f), ...row(g, h, i)];
}

export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // prettier-ignore
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/**
 * The board-to-photo map that best fits the sightings, by least squares, if they fix one. OpenCV's own fit takes
 * neither weights nor points known only to lie on a line. `stiffness` holds back perspective.
 */
export function fitHomography(sightings: readonly Sighting[], stiffness = 0): Homography | undefined {
  const centre = centreOf(sightings.map(({ pixel }) => pixel));
  const spread = sum(sightings.map(({ pixel }) => distance(pixel, centre))) / sightings.length;
  const normal = Matrix.diag([0, 0, 0, 0, 0, 0, stiffness, stiffness]);
  const target = Matrix.zeros(8, 1);
  for (const { pixel, axis, at, weight } of sightings) {
    const x = (pixel.x - centre.x) / spread;
    const y = (pixel.y - centre.y) / spread;
    const terms = axis === 'x' ? [x, y, 1, 0, 0, 0, -at * x, -at * y] : [0, 0, 0, x, y, 1, -at * x, -at * y];
    terms.forEach((term, row) => {
      if (term === 0) return;
      terms.forEach((other, col) => normal.set(row, col, normal.get(row, col) + term * other * weight));
      target.set(row, 0, target.get(row, 0) + term * at * weight);
    });
  }
  const decomposition = new CholeskyDecomposition(normal);
  if (!decomposition.isPositiveDefinite()) return undefined;
  const toBoard = [...decomposition.solve(target).to1DArray(), 1] as unknown as Homography;
  return compose(invert(toBoard), scaling(spread, centre));
}
