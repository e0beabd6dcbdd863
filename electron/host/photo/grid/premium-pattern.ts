// Which 15 × 15 squares of a lattice are the board. No colour is assumed: only that premiums of one kind look alike.
import { itemAt, range, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import { STANDARD_LAYOUT } from '../../../../shared/scrabble/board.ts';
import type { Picture } from '../common/picture.ts';
import { areaAt, compose, project, scaling, type Homography, type Point } from './homography.ts';
import { topView, type Pyramid } from './pyramid.ts';

export interface Placement {
  readonly homography: Homography;
  /** The evidence for the premium pattern, as a log-likelihood ratio. */
  readonly score: number;
  /** By how much it beats the next best placement. */
  readonly lead: number;
  /** The part of the score that comes from the weakest quarter of the board. */
  readonly weakest: number;
  /** For each square, row by row, from 0 if it seems to hold a tile to 1 if it is surely bare. */
  readonly bare: readonly number[];
}

/** Redness, blueness and lightness, as logarithms, so that a shadow changes only the last. */
type Colour = readonly [number, number, number];

/** Pixels to a square. */
const DETAIL = 10;
/** The share of premium squares that is taken to be hidden by tiles or glare. */
const HIDDEN = 0.4;

const BOARD = squaresOf(BOARD_SIDE);
const KINDS = STANDARD_LAYOUT.join('');

/** For each square in the frame, how like every other square it is, from 0 to 1. */
type Likeness = readonly (Float32Array | undefined)[];

/** The best of the placements within `reach` squares of the one given. */
export function placeBoard(pyramid: Pyramid, homography: Homography, reach: number): Placement {
  const side = BOARD_SIDE + 2 * reach;
  const likeness = likenessOf(coloursOf(pyramid, homography, reach), side);
  const placements = squaresOf(2 * reach + 1)
    .map((corner) => {
      const squares = BOARD.map(({ x, y }) => (corner.y + y) * side + corner.x + x);
      const evidence = evidenceOf(squares, likeness);
      return { corner, squares, evidence, score: sum(evidence) };
    })
    .sort((a, b) => b.score - a.score);
  const { corner, squares, evidence, score } = itemAt(placements, 0);
  return {
    homography: compose(scaling(1, { x: corner.x - reach, y: corner.y - reach }), homography),
    score,
    lead: score - itemAt(placements, 1).score,
    weakest: weakestQuarter(evidence),
    bare: barenessOf(squares, likeness),
  };
}

/** The score of just the placement given. */
export function patternScore(pyramid: Pyramid, homography: Homography): number {
  return sum(evidenceOf(range(BOARD.length), likenessOf(coloursOf(pyramid, homography, 0), BOARD_SIDE)));
}

/** Row by row, with `reach` more squares on every side. One that is out of the frame has no colour. */
function coloursOf(pyramid: Pyramid, homography: Homography, reach: number): (Colour | undefined)[] {
  const view = topView(pyramid, homography, { from: -reach, to: BOARD_SIDE + reach }, DETAIL);
  const { cols, rows } = itemAt(pyramid, 0).mat;
  return squaresOf(BOARD_SIDE + 2 * reach).map((square) => {
    const middle = { x: square.x - reach + 0.5, y: square.y - reach + 0.5 };
    const { x, y } = project(homography, middle);
    const inFrame = x >= 0 && y >= 0 && x <= cols && y <= rows && areaAt(homography, middle) > 0;
    return inFrame ? colourOf(view, square) : undefined;
  });
}

function squaresOf(side: number): Point[] {
  return range(side ** 2).map((index) => ({ x: index % side, y: Math.floor(index / side) }));
}

const MIDDLE = squaresOf(DETAIL - 4).map(({ x, y }) => ({ x: x + 2, y: y + 2 }));

/** The median passes over lettering. */
function colourOf({ width, data }: Picture, square: Point): Colour {
  const pixels = MIDDLE.map(({ x, y }) => 4 * ((square.y * DETAIL + y) * width + square.x * DETAIL + x));
  const level = (channel: number): number => {
    const levels = new Uint8Array(pixels.map((pixel) => data[pixel + channel] ?? 0)).sort();
    return Math.log(12 + (levels[levels.length >> 1] ?? 0));
  };
  const [red, green, blue] = [level(0), level(1), level(2)];
  return [red - green, blue - green, (red + green + blue) / 3];
}

function difference(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (0.3 * (a[2] - b[2])) ** 2);
}

function likenessOf(colours: readonly (Colour | undefined)[], side: number): Likeness {
  // What counts as alike follows the contrast of the photo's middle squares.
  const margin = (side - BOARD_SIDE) / 2;
  const steps = BOARD.flatMap(({ x, y }) => {
    const index = (y + margin) * side + x + margin;
    const [here, next] = [colours[index], colours[index + 1]];
    return here && next ? [difference(here, next)] : [];
  });
  const width = Math.max(0.01, (0.5 * sum(steps)) / Math.max(1, steps.length));
  return colours.map((colour, index) => {
    if (!colour) return undefined;
    const row = new Float32Array(colours.length);
    colours.forEach((other, at) => {
      if (other && at !== index) row[at] = 1 / (1 + (difference(colour, other) / width) ** 2) ** 2;
    });
    return row;
  });
}

/** The squares of a placement that are in the frame, and of those kinds. */
function seenOf(kinds: string, squares: readonly number[], likeness: Likeness): number[] {
  return squares.filter((square, place) => likeness[square] && kinds.includes(KINDS.charAt(place)));
}

/** How much more each premium square is like the others of its kind than like the board at large. */
function evidenceOf(squares: readonly number[], likeness: Likeness): number[] {
  const all = squares.filter((square) => likeness[square]);
  const kinds = new Map(['T', 'D', 't', 'd'].map((kind) => [kind, seenOf(kind, squares, likeness)]));
  return squares.map((square, place) => {
    const [row, kind] = [likeness[square], kinds.get(KINDS.charAt(place))];
    if (!row || !kind || kind.length < 2) return 0;
    return Math.log(HIDDEN + ((1 - HIDDEN) * meanLikeness(row, kind)) / meanLikeness(row, all));
  });
}

function weakestQuarter(evidence: readonly number[]): number {
  const middle = (BOARD_SIDE - 1) / 2;
  const quarters = squaresOf(2).map((quarter) =>
    BOARD.map(({ x, y }, place) => {
      const inside = (x - middle) * (quarter.x - 0.5) >= 0 && (y - middle) * (quarter.y - 0.5) >= 0;
      return inside ? itemAt(evidence, place) : 0;
    }),
  );
  return Math.min(...quarters.map(sum));
}

/** Only a tile looks the same on a plain square as on a premium. */
function barenessOf(squares: readonly number[], likeness: Likeness): number[] {
  const [plain, premium] = [seenOf('.', squares, likeness), seenOf('TDtd', squares, likeness)];
  return squares.map((square, place) => {
    const row = likeness[square];
    if (!row) return 0;
    const kind = KINDS.charAt(place);
    const others = meanLikeness(row, kind === '.' ? premium : plain);
    return Math.max(0, 1 - others / meanLikeness(row, seenOf(kind, squares, likeness)));
  });
}

function meanLikeness(row: Float32Array, squares: readonly number[]): number {
  let total = 0;
  for (const square of squares) total += row[square] ?? 0;
  // The constant keeps two odd squares that are faintly alike from counting for much.
  return total / Math.max(1, squares.length - 1) + 0.01;
}
