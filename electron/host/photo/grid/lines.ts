// Fits a grid closely to the lines between the squares, whether they are dark, light, raised or only a change of colour.
import { range } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { Picture } from '../common/picture.ts';
import {
  compose,
  cornersOf,
  distance,
  fitHomography,
  invert,
  project,
  type Homography,
  type Sighting,
} from './homography.ts';
import { topView, type Pyramid } from './pyramid.ts';

/** Pixels to a square. */
const DETAIL = 24;
/** How far a line is looked for on either side, in those pixels. */
const SEARCH = 8;
/** Wide enough to merge the two edges of a line into one peak at its middle. */
const SMOOTHING = range(15).map((tap) => Math.exp(-((tap - 7) ** 2) / (2 * 3.2 ** 2)));
/** How far off a line may be and still count, in squares, in each round of fitting. */
const TOLERANCES = [0.35, 0.25, 0.18, 0.14];
const MOST_LOOKS = 4;
const AXES = ['x', 'y'] as const;

/** Works outwards from the squares that are `inset` from the edge, where the rough grid can be trusted. */
export function spreadAlongLines(pyramid: Pyramid, rough: Homography, inset: number): Homography {
  if (inset <= 0) return rough;
  return spreadAlongLines(pyramid, fitted(sightLines(pyramid, rough, inset, []), rough), inset - 2);
}

/** Looks and fits again until the grid stays put. Tiles stand above the board, so lines between `bare` squares count most. */
export function fitToLines(
  pyramid: Pyramid,
  rough: Homography,
  bare: readonly number[],
  looks = MOST_LOOKS,
): Homography {
  const homography = fitted(sightLines(pyramid, rough, 0, bare), rough);
  const change = compose(rough, invert(homography));
  const moved = cornersOf().some((corner) => distance(project(change, corner), corner) > 0.1);
  return moved && looks > 1 ? fitToLines(pyramid, homography, bare, looks - 1) : homography;
}

/** Where each side of each square is seen to be. */
function sightLines(pyramid: Pyramid, rough: Homography, inset: number, bare: readonly number[]): Sighting[] {
  const [from, squares] = [inset - 1, BOARD_SIDE - 2 * inset];
  const view = topView(pyramid, rough, { from, to: from + squares + 2 }, DETAIL);
  return AXES.flatMap((axis) =>
    range(squares).flatMap((strip) => {
      const strengths = edgeStrengths(view, axis, strip + 1);
      return range(squares + 1).flatMap((line): Sighting[] => {
        const peak = peakNear(strengths, (line + 1) * DETAIL);
        if (peak === undefined) return [];
        const [at, seen, along] = [inset + line, from + peak / DETAIL, inset + strip + 0.5];
        const pixel = project(rough, axis === 'x' ? { x: seen, y: along } : { x: along, y: seen });
        const beside = (index: number): number =>
          bare[axis === 'x' ? (inset + strip) * BOARD_SIDE + index : index * BOARD_SIDE + inset + strip] ?? 1;
        // An outer line merges with the board's rim.
        const weight = at % BOARD_SIDE === 0 ? 0.3 * beside(Math.max(0, at - 1)) : beside(at - 1) * beside(at);
        return [{ pixel, axis, at, weight: weight + 0.03 }];
      });
    }),
  );
}

function fitted(sightings: readonly Sighting[], rough: Homography): Homography {
  return TOLERANCES.reduce((last, tolerance) => fitHomography(agreeing(sightings, last, tolerance)) ?? last, rough);
}

/** Tukey's weights: a sighting counts for less the farther off it is. */
function agreeing(sightings: readonly Sighting[], homography: Homography, tolerance: number): Sighting[] {
  const toBoard = invert(homography);
  return sightings.flatMap(({ pixel, axis, at, weight }) => {
    const off = (project(toBoard, pixel)[axis] - at) / tolerance;
    return Math.abs(off) < 1 ? [{ pixel, axis, at, weight: weight * (1 - off ** 2) ** 2 }] : [];
  });
}

/** How fast the colour changes at each step along one row or column. Averaging over its width first fades lettering. */
function edgeStrengths({ width, data }: Picture, axis: 'x' | 'y', strip: number): Float32Array {
  const [step, sideways] = axis === 'x' ? [4, 4 * width] : [4 * width, 4];
  const strengths = new Float32Array(width);
  const half = (SMOOTHING.length - 1) / 2;
  for (let place = half; place < width - half; place++) {
    let strength = 0;
    for (let channel = 0; channel < 3; channel++) {
      let change = 0;
      for (let offset = 2; offset < DETAIL - 2; offset++) {
        const index = place * step + (strip * DETAIL + offset) * sideways + channel;
        change += (data[index] ?? 0) - (data[index - step] ?? 0);
      }
      strength += Math.abs(change);
    }
    for (let near = place - half; near <= place + half; near++) {
      strengths[near] = (strengths[near] ?? 0) + strength * (SMOOTHING[near - place + half] ?? 0);
    }
  }
  return strengths;
}

function peakNear(strengths: Float32Array, expected: number): number | undefined {
  const at = (place: number): number => strengths[place] ?? 0;
  let best = expected - SEARCH;
  for (let place = best; place <= expected + SEARCH; place++) if (at(place) > at(best)) best = place;
  if (Math.abs(best - expected) === SEARCH) return undefined;
  // The top of the parabola through the three highest values.
  return best + (at(best + 1) - at(best - 1)) / (2 * (2 * at(best) - at(best - 1) - at(best + 1)));
}
