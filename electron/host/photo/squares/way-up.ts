// A board looks the same from all four sides: only its letters tell which way up it is.
import { itemAt, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE, type KnownBoard } from '../../../../shared/core/board-reading.ts';
import { keyOf, type Square } from '../../../../shared/grid/grid.ts';
import { project, scaling, type Homography, type Point } from '../grid/homography.ts';
import type { Pyramid } from '../grid/pyramid.ts';
import { chanceOfLetter, TURNS } from './model.ts';
import type { SeenTile } from './tile-plane.ts';
import { middleOf, squaresOf, startingAt, turnedBack, viewOf } from './views.ts';

/** The side of the patch that is looked at from all four sides, in squares. */
const PATCH = 5;
/** No one letter may rule a way out, since it may itself have been laid crooked. */
const LEAST_CHANCE = 0.03;
/** What it is worth, as a logarithm of odds, to have a tile on every square that had one before. */
const SAME_SQUARES = 8;

/** By how many quarters the board lies turned clockwise. The tiles are placed in the squares of the homography. */
export async function findTurn(
  pyramid: Pyramid,
  homography: Homography,
  tiles: readonly SeenTile[],
  { before = [] }: KnownBoard,
): Promise<number> {
  if (tiles.length === 0) return 0;
  // The first look sees each tile more than once.
  const votes = tiles.map(({ weight, turns }) => ({ weight: weight / 4, turns }));
  const patch = startingAt(homography, fullestPatch(tiles));
  for (const shown of TURNS) {
    const view = await viewOf(pyramid, turnedBack(patch, shown, PATCH), PATCH);
    for (const answer of squaresOf(PATCH).map(middleOf).map(view.at)) {
      const turns = TURNS.map((turn) => itemAt(answer.turns, (turn - shown + 4) % 4));
      votes.push({ weight: chanceOfLetter(answer) ** 2 / 2, turns });
    }
  }
  const scores = TURNS.map(
    (turn) =>
      sum(votes.map(({ weight, turns }) => weight * Math.log(LEAST_CHANCE + itemAt(turns, turn)))) +
      SAME_SQUARES * shareCovered(before, tiles, turn),
  );
  return scores.indexOf(Math.max(...scores));
}

/** Its top left corner. */
function fullestPatch(tiles: readonly SeenTile[]): Point {
  const corners = squaresOf(BOARD_SIDE - PATCH + 1).map(({ row, col }) => ({ x: col, y: row }));
  const counts = corners.map(
    ({ x, y }) => tiles.filter((tile) => tile.x > x && tile.x < x + PATCH && tile.y > y && tile.y < y + PATCH).length,
  );
  return itemAt(corners, counts.indexOf(Math.max(...counts)));
}

/** A score sheet may have across and down swapped. */
function shareCovered(before: readonly Square[], tiles: readonly SeenTile[], turn: number): number {
  const keyAt = ({ x, y }: Point): string => keyOf({ row: Math.floor(y), col: Math.floor(x) });
  const covered = new Set(tiles.map(keyAt));
  const toSeen = turnedBack(scaling(1), turn, BOARD_SIDE);
  const counts = [before, before.map(({ row, col }) => ({ row: col, col: row }))].map(
    (squares) => squares.filter((square) => covered.has(keyAt(project(toSeen, middleOf(square))))).length,
  );
  return Math.max(...counts) / Math.max(1, before.length);
}
