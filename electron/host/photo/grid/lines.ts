// Fits a grid closely to the lines between the squares, whether they are dark, light, raised or only a change of colour.
import { range, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { Picture } from '../picture.ts';
import { fitHomography, invert, project, type Homography, type Sighting } from './homography.ts';
import { topView, type Pyramid } from './pyramid.ts';

export interface LineFit {
  readonly homography: Homography;
  /** The share of the squares' sides at which a line was seen. */
  readonly support: number;
}

/** Pixels to a square. */
const DETAIL = 24;
/** How far a line is looked for on either side, in those pixels. */
const SEARCH = 8;
/** Wide enough to merge the two edges of a line into one peak at its middle. */
const SMOOTHING = range(11).map((index) => Math.exp(-((index - 5) ** 2) / (2 * 2.4 ** 2)));
/** How far off a line may be and still count, in squares, in each round of fitting. */
const TOLERANCES = [0.35, 0.25, 0.18, 0.14];

export function fitToLines(pyramid: Pyramid, rough: Homography): LineFit {
  const view = topView(pyramid, rough, { from: -1, to: BOARD_SIDE + 1 }, DETAIL);
  const sightings = (['x', 'y'] as const).flatMap((axis) =>
    range(BOARD_SIDE).flatMap((strip) => {
      const strengths = edgeStrengths(view, axis, strip);
      return range(BOARD_SIDE + 1).flatMap((at): Sighting[] => {
        const peak = peakNear(strengths, (at + 1) * DETAIL);
        if (peak === undefined) return [];
        const [seen, along] = [peak / DETAIL - 1, strip + 0.5];
        const pixel = project(rough, axis === 'x' ? { x: seen, y: along } : { x: along, y: seen });
        // An outer line merges with the board's rim.
        return [{ pixel, axis, at, weight: at % BOARD_SIDE === 0 ? 0.3 : 1 }];
      });
    }),
  );

  let homography = rough;
  for (const tolerance of TOLERANCES)
    homography = fitHomography(agreeing(sightings, homography, tolerance)) ?? homography;
  return { homography, support: agreeing(sightings, homography, 0.08).length / (2 * BOARD_SIDE * (BOARD_SIDE + 1)) };
}

/** Tukey's weights: a sighting counts for less the farther off it is. */
function agreeing(sightings: readonly Sighting[], homography: Homography, tolerance: number): Sighting[] {
  const toBoard = invert(homography);
  return sightings.flatMap((sighting) => {
    const off = (project(toBoard, sighting.pixel)[sighting.axis] - sighting.at) / tolerance;
    return Math.abs(off) < 1 ? [{ ...sighting, weight: sighting.weight * (1 - off ** 2) ** 2 }] : [];
  });
}

/** How fast the colour changes at each step along one row or column. Averaging over its width first fades lettering. */
function edgeStrengths({ width, data }: Picture, axis: 'x' | 'y', strip: number): number[] {
  const [step, sideways] = axis === 'x' ? [4, 4 * width] : [4 * width, 4];
  const changes = new Float32Array(width);
  for (let place = 1; place < width; place++) {
    for (let channel = 0; channel < 3; channel++) {
      let change = 0;
      for (let offset = 2; offset < DETAIL - 2; offset++) {
        const index = place * step + ((strip + 1) * DETAIL + offset) * sideways + channel;
        change += (data[index] ?? 0) - (data[index - step] ?? 0);
      }
      changes[place] = (changes[place] ?? 0) + Math.abs(change);
    }
  }
  const half = (SMOOTHING.length - 1) / 2;
  return range(width).map((place) => sum(SMOOTHING.map((weight, tap) => weight * (changes[place + tap - half] ?? 0))));
}

function peakNear(strengths: readonly number[], expected: number): number | undefined {
  const at = (place: number): number => strengths[place] ?? 0;
  let best = expected - SEARCH;
  for (let place = best; place <= expected + SEARCH; place++) if (at(place) > at(best)) best = place;
  if (Math.abs(best - expected) === SEARCH) return undefined;
  // The top of the parabola through the three highest values.
  return best + (at(best + 1) - at(best - 1)) / (2 * (2 * at(best) - at(best - 1) - at(best + 1)));
}
