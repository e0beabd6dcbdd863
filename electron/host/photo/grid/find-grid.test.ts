import { describe, expect, test } from 'vitest';
import { range } from '../../../../shared/base/lists.ts';
import type { Picture } from '../common/picture.ts';
import { drawPhoto, EMPTY_ROWS, type DrawnPhoto, type Scene } from '../testing/drawn-photo.ts';
import { randomRows } from '../testing/random-scenes.ts';
import { withoutSlips } from './candidates.ts';
import { newOwner } from '../common/owner.ts';
import { findGrid, type Grid } from './find-grid.ts';
import { compose, cornersOf, distance, invert, project, type Homography } from './homography.ts';
import { openCvReady } from './opencv.ts';
import { placeBoard } from './premium-pattern.ts';
import { pyramidOf, topView } from './pyramid.ts';

const SMALL = { width: 640, height: 560, pixelsPerSquare: 26 };

async function search(photo: Picture) {
  await openCvReady;
  using own = newOwner();
  return findGrid(pyramidOf(photo, own));
}

async function gridOf(photo: Picture): Promise<Grid> {
  const found = await search(photo);
  if (!found.ok) throw new Error(found.refusal.code);
  return found.value;
}

/** In squares, at the worst of the corner squares, for a board that lies `quarterTurns` clockwise of upright. */
function errorOf(homography: Homography, photo: DrawnPhoto, quarterTurns = 0): number {
  const errors = cornersOf(0.5).map((corner) => {
    const turned = range(quarterTurns).reduce(({ x, y }) => ({ x: 15 - y, y: x }), corner);
    return distance(project(invert(homography), photo.pixelOf(corner)), turned);
  });
  return Math.max(...errors);
}

test.each<{ why: string; count: number; scene: Partial<Scene>; quarterTurns?: number; within?: number }>([
  { why: 'an empty board on a checked cloth', count: 0, scene: { board: 'white', table: 'checks', turn: 30 } },
  {
    why: 'a board upside down, in half shadow',
    count: 50,
    scene: { board: 'green', turn: 170, shadow: 0.6 },
    quarterTurns: 2,
  },
  { why: 'a full board from a chair, under its tiles', count: 100, scene: { board: 'black', slant: 58, turn: -20 } },
  {
    why: 'a faded board whose lines are lost in blur',
    count: 60,
    scene: { board: 'faded', tiles: 'maroon', blur: 1.4, light: 0.6 },
    within: 0.2,
  },
  { why: 'a dim, blurred photo', count: 40, scene: { board: 'wooden', light: 0.15, blur: 1.2 } },
  {
    why: 'a raised grid, with glare and a bent lens',
    count: 70,
    scene: { board: 'deluxe', glare: 0.8, barrel: 0.05 },
    within: 0.25,
  },
])('finds the grid of $why', async ({ count, scene, quarterTurns, within = 0.1 }) => {
  const photo = drawPhoto(randomRows(1, count), { ...SMALL, ...scene });
  expect(errorOf((await gridOf(photo)).homography, photo, quarterTurns)).toBeLessThan(within);
});

test.each<{ why: string; code: string; scene: Partial<Scene> }>([
  { why: 'a column out of the frame', code: 'board-cut-off', scene: { turn: 0, slant: 0, shift: { x: 151, y: 0 } } },
  { why: 'a close-up', code: 'board-cut-off', scene: { pixelsPerSquare: 64 } },
  { why: 'a far board', code: 'board-too-small', scene: { pixelsPerSquare: 12 } },
  { why: 'a thumbnail', code: 'board-too-small', scene: { width: 120, height: 120, pixelsPerSquare: 6 } },
  { why: 'an unlit room', code: 'too-dark', scene: { light: 0.005 } },
  { why: 'a smear', code: 'too-blurred', scene: { blur: 8 } },
  { why: 'a checked cloth', code: 'no-board', scene: { table: 'checks', shift: { x: 2000, y: 0 } } },
])('refuses $why: $code', async ({ code, scene }) => {
  const photo = drawPhoto(randomRows(1, 30), { ...SMALL, ...scene });
  expect(await search(photo)).toEqual({ ok: false, refusal: { code } });
});

describe('on one photo', async () => {
  const photo = drawPhoto(EMPTY_ROWS.with(2, '.....?.........'), { ...SMALL, tiles: 'maroon', turn: 25 });
  const grid = await gridOf(photo);

  test.each<{ why: string; slip: Homography }>([
    { why: 'by a square at one side', slip: [1, 0.06, 0, 0, 1, 0, 0, 0, 1] },
    { why: 'by nearly half a square both ways', slip: [1, 0, 0.45, 0, 1, 0.45, 0, 0, 1] },
  ])('a grid that has slipped $why is put back', ({ slip }) => {
    using own = newOwner();
    const pyramid = pyramidOf(photo, own);
    const { homography } = withoutSlips(pyramid, placeBoard(pyramid, compose(slip, grid.homography), 1));
    expect(errorOf(homography, photo)).toBeLessThan(0.1);
  });

  test('the view from above covers the squares asked for, and is not mirrored', () => {
    using own = newOwner();
    const { width, height, data } = topView(pyramidOf(photo, own), grid.homography, { from: -1, to: 16 }, 10);
    const isDark = (row: number, col: number) => data[4 * ((row * 10 + 15) * width + col * 10 + 15) + 1]! < 60;
    expect([width, height]).toEqual([170, 170]);
    expect([isDark(2, 5), isDark(5, 2), isDark(2, 9), isDark(12, 5)]).toEqual([true, false, false, false]);
  });
});
