// Tiles stand above the board, so from a slant their tops seem to lie off their squares, and further off at the far side.
// The tops lie in a plane of their own, which has its own homography.
import { range, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import {
  compose,
  cornersOf,
  distance,
  fitHomography,
  minus,
  plus,
  project,
  scaling,
  sightingsAt,
} from '../grid/homography.ts';
import type { Homography, Point } from '../grid/homography.ts';
import { chanceOfLetter } from './model.ts';
import type { View } from './views.ts';

/** In squares. */
const USUAL_THICKNESS = 0.2;
const MOST_EXPECTED_LIFT = 0.4;
/** How strongly the corners keep to the average offset, against about 2.5 for each tile. */
const CORNER_WEIGHT = 1;

const CENTRE = { x: BOARD_SIDE / 2, y: BOARD_SIDE / 2 };

/** A place on the board where the model sees the middle of a lettered tile. */
export interface SeenTile extends Point {
  readonly weight: number;
  readonly turns: readonly number[];
}

/** Each tile is seen from up to four points. */
export function tilesIn(view: View): SeenTile[] {
  const places = range(2 * BOARD_SIDE + 1).map((index) => index / 2);
  return places
    .flatMap((y) => places.map((x) => ({ x, y })))
    .flatMap((point) => {
      const answer = view.at(point);
      const weight = chanceOfLetter(answer);
      // From its edge, it is unclear which tile is meant.
      const isWellInside = Math.max(Math.abs(answer.toMiddle.x), Math.abs(answer.toMiddle.y)) < 0.4;
      return weight > 0.6 && isWellInside ? { ...plus(point, answer.toMiddle), weight, turns: answer.turns } : [];
    });
}

/** From the squares of the tiles' plane to where they seem to lie on the board. */
export function fitTilePlane(tiles: readonly SeenTile[], boardToPhoto: Homography): Homography {
  const expected = expectedOffset(boardToPhoto);
  if (tiles.length === 0) return scaling(1, expected);
  // The tiles tell the offset only up to whole squares. The camera's slant settles the rest.
  const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) => {
    const offset = meanFraction(tiles, axis) - 0.5;
    return offset + Math.round(expected[axis] - offset);
  });
  const shifted = scaling(1, { x, y });
  const corners = cornersOf().flatMap((corner) => sightingsAt(project(shifted, corner), corner, CORNER_WEIGHT));
  const sightings = tiles.flatMap((tile) => {
    const middle = { x: Math.floor(tile.x - x) + 0.5, y: Math.floor(tile.y - y) + 0.5 };
    return distance(project(shifted, middle), tile) < 0.4 ? sightingsAt(tile, middle, tile.weight) : [];
  });
  return fitHomography([...corners, ...sightings]) ?? shifted;
}

/** A mean round the circle, on which 0.9 and 0.1 average to 0. */
function meanFraction(tiles: readonly SeenTile[], axis: 'x' | 'y'): number {
  const total = (wave: (angle: number) => number): number =>
    sum(tiles.map((tile) => tile.weight * wave(2 * Math.PI * tile[axis])));
  return Math.atan2(total(Math.sin), total(Math.cos)) / (2 * Math.PI);
}

/** Tops lean away from the camera, by their thickness times the tangent of its slant. Foreshortening gives the slant. */
function expectedOffset(boardToPhoto: Homography): Point {
  const centred = compose(scaling(1, CENTRE), boardToPhoto);
  const heading = Math.atan2(centred[7] / centred[8], centred[6] / centred[8]);
  const away = { x: Math.cos(heading), y: Math.sin(heading) };
  const lengthOf = (step: Point): number =>
    distance(project(boardToPhoto, plus(CENTRE, step)), project(boardToPhoto, minus(CENTRE, step)));
  const slant = Math.acos(Math.min(1, lengthOf(away) / lengthOf({ x: -away.y, y: away.x })));
  const lift = Math.min(MOST_EXPECTED_LIFT, USUAL_THICKNESS * Math.tan(slant));
  return { x: away.x * lift, y: away.y * lift };
}
