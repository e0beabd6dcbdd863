// Finds the board's 15 × 15 squares in a photo, or says why it cannot.
import { itemAt } from '../../../../shared/base/lists.ts';
import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { GridRefusal } from '../../../../shared/protocol/photos.ts';
import { findCandidates, type Candidate } from './candidates.ts';
import { areaAt, centreOf, compose, cornersOf, project, type Homography } from './homography.ts';
import { bestFirst, type Pyramid } from './pyramid.ts';
import { flawOf } from './quality.ts';

export interface Grid {
  /**
   * From the board, in squares from (0, 0) to (15, 15), to the photo's pixels. It is never mirrored. Its top is the side
   * nearest the top of the photo, since only the letters tell which way up the board is.
   */
  readonly homography: Homography;
}

/** In squares: how far the frame may cut into the grid. */
const CUT_ALLOWED = 0.3;
/** In pixels. No letter can be read on a smaller square. */
const SMALLEST_SQUARE = 14;

interface Size {
  readonly width: number;
  readonly height: number;
}

export function findGrid(pyramid: Pyramid): Result<Grid, GridRefusal> {
  const { cols: width, rows: height } = itemAt(pyramid, 0).mat;
  if (Math.max(width, height) < BOARD_SIDE * SMALLEST_SQUARE) return refuse({ code: 'board-too-small' });
  const photo = { width, height };
  const candidates = findCandidates(pyramid);
  const board = candidates.find((candidate) => isBoard(candidate, photo));
  if (!board) {
    return refuse({
      code: likelyFault(candidates[0], photo) ?? flawOf(itemAt(bestFirst(pyramid), 0).mat) ?? 'no-board',
    });
  }
  if (isCutOff(board.homography, photo)) return refuse({ code: 'board-cut-off' });
  if (isTooSmall(board)) return refuse({ code: 'board-too-small' });
  return succeed({ homography: upright(board.homography) });
}

/** A grid that has slipped by a square at one corner still scores well, but not in that quarter. */
function isBoard({ homography, score, lead, weakest }: Candidate, photo: Size): boolean {
  return score > 20 && lead > 13 && (weakest > 1 || isCutOff(homography, photo));
}

/** Why something that is a little like a board cannot be made out. */
function likelyFault(candidate: Candidate | undefined, photo: Size): GridRefusal['code'] | undefined {
  if (!candidate || candidate.score < 5) return undefined;
  const closeUp = photo.width * photo.height < BOARD_SIDE ** 2 * squareArea(candidate);
  if (!closeUp && candidate.lead < 7) return undefined;
  if (isTooSmall(candidate)) return 'board-too-small';
  return isCutOff(candidate.homography, photo) ? 'board-cut-off' : undefined;
}

function squareArea({ lattice }: Candidate): number {
  return areaAt(lattice.homography, centreOf(lattice.squares));
}

function isTooSmall(candidate: Candidate): boolean {
  return squareArea(candidate) < SMALLEST_SQUARE ** 2;
}

function isCutOff(homography: Homography, { width, height }: Size): boolean {
  return cornersOf(CUT_ALLOWED).some((corner) => {
    const { x, y } = project(homography, corner);
    return x < 0 || y < 0 || x > width || y > height || areaAt(homography, corner) <= 0;
  });
}

function upright(homography: Homography): Homography {
  const quarterTurn: Homography = [0, -1, BOARD_SIDE, 1, 0, 0, 0, 0, 1];
  const turns = [homography];
  for (let turn = 0; turn < 3; turn++) turns.push(compose(quarterTurn, itemAt(turns, turn)));
  const top = (turned: Homography): number => project(turned, { x: BOARD_SIDE / 2, y: 0 }).y;
  return turns.reduce((best, turned) => (top(turned) < top(best) ? turned : best));
}
