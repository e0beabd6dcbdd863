// Finds the board's 15 × 15 squares in a photo, or says why it cannot.
import { itemAt } from '../../../../shared/base/lists.ts';
import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import type { GridRefusal } from '../../../../shared/protocol/photos.ts';
import type { Picture } from '../picture.ts';
import { areaAt, centreOf, compose, project, scaling, type Homography } from './homography.ts';
import { findLattices, type Lattice } from './lattice.ts';
import { fitToLines } from './lines.ts';
import { openCvReady, withMats } from './opencv.ts';
import { findOutlines, type Outline } from './outlines.ts';
import { placeBoard, type Placement } from './premium-pattern.ts';
import { pyramidOf, type Pyramid } from './pyramid.ts';

export interface Grid {
  /**
   * From the board, in squares from (0, 0) to (15, 15), to the photo's pixels. It is never mirrored. Its top is the side
   * nearest the top of the photo, since only the letters tell which way up the board is.
   */
  readonly homography: Homography;
}

type Candidate = Placement & { readonly support: number };

/** Levels are searched in order of how near their longer side is to this. */
const BEST_SIDE = 800;
const LATTICES_PER_LEVEL = 3;
/** In squares: how far the frame may cut into the grid. */
const CUT_ALLOWED = 0.3;

export async function findGrid(photo: Picture): Promise<Result<Grid, GridRefusal>> {
  await openCvReady;
  return withMats((own) => {
    const board = bestCandidate(pyramidOf(photo, own));
    if (!board || board.score < 12 || board.lead < 3) return refuse({ code: 'no-board' });
    if (isCutOff(board.homography, photo)) return refuse({ code: 'board-cut-off' });
    return succeed({ homography: upright(board.homography) });
  });
}

function bestCandidate(pyramid: Pyramid): Candidate | undefined {
  const unfitness = ({ mat }: Pyramid[number]): number => Math.abs(Math.log(Math.max(mat.cols, mat.rows) / BEST_SIDE));
  const outlines: Outline[] = [];
  let best: Candidate | undefined;
  for (const { mat, scale } of pyramid.toSorted((a, b) => unfitness(a) - unfitness(b))) {
    outlines.push(...findOutlines(mat, scale));
    for (const lattice of findLattices(outlines).slice(0, LATTICES_PER_LEVEL)) {
      const candidate = candidateOn(lattice, pyramid);
      if (!best || candidate.score > best.score) best = candidate;
      if (best.score > 30 && best.lead > 20) return best;
    }
  }
  return best;
}

function candidateOn({ homography, squares }: Lattice, pyramid: Pyramid): Candidate {
  const { x, y } = centreOf(squares);
  const half = Math.floor(BOARD_SIDE / 2);
  const centred = compose(scaling(1, { x: Math.floor(x) - half, y: Math.floor(y) - half }), homography);
  const rough = placeBoard(pyramid, fitToLines(pyramid, centred).homography, half);
  const fit = fitToLines(pyramid, fitToLines(pyramid, rough.homography).homography);
  return { ...placeBoard(pyramid, fit.homography, 2), support: fit.support };
}

function isCutOff(homography: Homography, { width, height }: Picture): boolean {
  const ends = [CUT_ALLOWED, BOARD_SIDE - CUT_ALLOWED];
  return ends
    .flatMap((x) => ends.map((y) => ({ x, y })))
    .some((corner) => {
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
