// The search for the board: at one size of the photo after another, until a grid is beyond doubt.
import { sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import {
  centreOf,
  compose,
  cornersOf,
  distance,
  fitHomography,
  invert,
  plus,
  project,
  scaling,
  sightingsAt,
  type Homography,
  type Point,
} from './homography.ts';
import { findLattices, type Lattice } from './lattice.ts';
import { fitToLines, spreadAlongLines } from './lines.ts';
import { findOutlines, type Outline } from './outlines.ts';
import { patternScore, placeBoard, type Placement } from './premium-pattern.ts';
import { bestFirst, type Pyramid } from './pyramid.ts';

export interface Candidate extends Placement {
  readonly lattice: Lattice;
}

const LATTICES_PER_LEVEL = 3;
/** Bounds the time that a photo of floor tiles can take. */
const MOST_CANDIDATES = 7;
const HALF = Math.floor(BOARD_SIDE / 2);

/** Best first. */
export function findCandidates(pyramid: Pyramid): Candidate[] {
  const outlines: Outline[] = [];
  const candidates: Candidate[] = [];
  for (const { mat, scale } of bestFirst(pyramid)) {
    outlines.push(...findOutlines(mat, scale));
    const most = Math.min(candidates.length + LATTICES_PER_LEVEL, MOST_CANDIDATES);
    for (const lattice of findLattices(outlines)) {
      if (candidates.length === most || candidates.some((old) => repeats(lattice, old.lattice))) continue;
      const candidate = candidateOn(lattice, pyramid);
      if (isSure(candidate)) return [candidate];
      candidates.push(candidate);
    }
  }
  return candidates.sort((a, b) => b.score - a.score);
}

/** Real boards score from 40 when full to 110 when empty. Checked cloths reach 20, but with no lead. */
function isSure({ score, lead, weakest }: Placement): boolean {
  return score > 30 && lead > 20 && weakest > 3;
}

/** It lies on the old one, and adds little to it. */
function repeats({ homography, squares }: Lattice, old: Lattice): boolean {
  const toOld = compose(homography, invert(old.homography));
  const shared = squares
    .map((square) => project(toOld, square))
    .filter((square) => old.squares.some((other) => distance(square, other) < 0.2));
  return shared.length > 0.75 * squares.length;
}

function candidateOn(lattice: Lattice, pyramid: Pyramid): Candidate {
  const { homography, squares } = lattice;
  const centre = centreOf(squares);
  const centred = compose(scaling(1, { x: Math.floor(centre.x) - HALF, y: Math.floor(centre.y) - HALF }), homography);
  const radius = (1.3 * sum(squares.map((square) => distance(square, centre)))) / squares.length;
  const spread = spreadAlongLines(pyramid, centred, Math.round(HALF - Math.max(2, radius)));

  const rough = placeBoard(pyramid, spread, HALF);
  // A checked cloth fits as well in one place as another, and is not worth a closer look.
  if (rough.lead < 2) return { ...rough, lattice };
  return { ...withoutSlips(pyramid, fitted(pyramid, fitted(pyramid, rough))), lattice };
}

function fitted(pyramid: Pyramid, { homography, bare }: Placement): Placement {
  return placeBoard(pyramid, fitToLines(pyramid, homography, bare), 2);
}

/**
 * Lines cannot show that part of a grid has slipped by a square, or sits on the tops of the tiles. The premiums can: such
 * a grid scores better when it is nudged.
 */
export function withoutSlips(pyramid: Pyramid, placement: Placement, rounds = 3): Placement {
  const { homography, score, lead, weakest } = placement;
  const [hopeless, sound] = [lead < 5, score > 45 && weakest > 6];
  if (rounds === 0 || hopeless || sound) return placement;
  const best = nudgesOf(homography)
    .map((nudged) => ({ nudged, score: patternScore(pyramid, nudged) }))
    .reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score < score + 2) return placement;
  const next = fitted(pyramid, placeBoard(pyramid, best.nudged, 1));
  return next.score > score + 1 ? withoutSlips(pyramid, next, rounds - 1) : placement;
}

/** Each corner by most of a square, and the whole grid by less than half of one. */
function nudgesOf(homography: Homography): Homography[] {
  const corners = cornersOf();
  const steps = [-1, 1].flatMap((step) => [
    { x: step, y: 0 },
    { x: 0, y: step },
  ]);
  const shifted = ({ x, y }: Point): Homography => compose(scaling(1, { x: 0.4 * x, y: 0.4 * y }), homography);
  const nudges = steps.flatMap((step) => [
    shifted(step),
    shifted({ x: step.x + step.y, y: step.y - step.x }),
    ...corners.map((moved) => {
      const pixelOf = (corner: Point): Point => project(homography, plus(corner, step, corner === moved ? 0.9 : 0));
      return fitHomography(corners.flatMap((corner) => sightingsAt(pixelOf(corner), corner)));
    }),
  ]);
  return nudges.filter((nudged) => nudged !== undefined);
}
