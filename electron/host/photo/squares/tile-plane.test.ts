import { expect, test } from 'vitest';
import { distance, project, type Homography, type Point } from '../grid/homography.ts';
import { fitTilePlane } from './tile-plane.ts';

/** A camera 25 squares from the board's middle, 60° from overhead, beyond the last row or (-1) the first. */
function cameraFrom(side: number): Homography {
  return [25, 0, -187.5, 0, 12.5, -93.75, 0, -0.866 * side, 25 + 6.5 * side];
}

const MIDDLES = [2.5, 7.5, 12.5].flatMap((x) => [1.5, 4.5, 7.5, 10.5, 13.5].map((y) => ({ x, y })));

test.each([1, -1])('tiles over half a square off keep their squares, seen from side %i', (side) => {
  const seen = ({ x, y }: Point): Point => ({ x: x + 0.012 * (x - 7.5), y: y - 0.6 * side + 0.012 * (y - 7.5) });
  const tiles = MIDDLES.map((middle) => ({ ...seen(middle), weight: 3, turns: [] }));
  const plane = fitTilePlane(tiles, cameraFrom(side));
  for (const middle of MIDDLES) expect(distance(project(plane, middle), seen(middle))).toBeLessThan(0.04);
});
