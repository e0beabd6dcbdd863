// Which 15 × 15 squares of a lattice are the board. No colour is assumed: only that premiums of one kind look alike.
import { itemAt, range, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE } from '../../../../shared/core/board-reading.ts';
import { STANDARD_LAYOUT } from '../../../../shared/scrabble/board.ts';
import type { Picture } from '../picture.ts';
import { areaAt, compose, project, scaling, type Homography, type Point } from './homography.ts';
import { topView, type Pyramid } from './pyramid.ts';

export interface Placement {
  readonly homography: Homography;
  /** The evidence for the premium pattern, as a log-likelihood ratio. */
  readonly score: number;
  /** By how much it beats the next best placement. */
  readonly lead: number;
}

/** Redness, blueness and lightness, as logarithms, so that a shadow changes only the last. */
type Colour = readonly [number, number, number];

/** Pixels to a square. */
const DETAIL = 10;
/** The share of premium squares that is taken to be hidden by tiles or glare. */
const HIDDEN = 0.4;

const KINDS = STANDARD_LAYOUT.join('');
const PREMIUMS = ['T', 'D', 't', 'd'].map((kind) => range(KINDS.length).filter((index) => KINDS[index] === kind));

/** The best of the placements within `reach` squares of the one given. */
export function placeBoard(pyramid: Pyramid, homography: Homography, reach: number): Placement {
  const side = BOARD_SIDE + 2 * reach;
  const view = topView(pyramid, homography, { from: -reach, to: BOARD_SIDE + reach }, DETAIL);
  const { cols, rows } = itemAt(pyramid, 0).mat;
  const colours = squaresOf(side).map((square) => {
    const middle = { x: square.x - reach + 0.5, y: square.y - reach + 0.5 };
    const { x, y } = project(homography, middle);
    const inFrame = x >= 0 && y >= 0 && x <= cols && y <= rows && areaAt(homography, middle) > 0;
    return inFrame ? colourOf(view, square) : undefined;
  });
  const likeness = likenessOf(colours, side);

  const board = squaresOf(BOARD_SIDE);
  const placements = squaresOf(2 * reach + 1)
    .map((corner) => {
      const squares = board.map(({ x, y }) => (corner.y + y) * side + corner.x + x);
      return { corner, score: patternScore(squares, likeness) };
    })
    .sort((a, b) => b.score - a.score);
  const { corner, score } = itemAt(placements, 0);
  return {
    homography: compose(scaling(1, { x: corner.x - reach, y: corner.y - reach }), homography),
    score,
    lead: score - itemAt(placements, 1).score,
  };
}

function squaresOf(side: number): Point[] {
  return range(side ** 2).map((index) => ({ x: index % side, y: Math.floor(index / side) }));
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

const MIDDLE = squaresOf(DETAIL - 4).map(({ x, y }) => ({ x: x + 2, y: y + 2 }));

/** The median passes over lettering. */
function colourOf({ width, data }: Picture, square: Point): Colour {
  const pixels = MIDDLE.map(({ x, y }) => 4 * ((square.y * DETAIL + y) * width + square.x * DETAIL + x));
  const level = (channel: number): number => Math.log(12 + median(pixels.map((pixel) => data[pixel + channel] ?? 0)));
  const [red, green, blue] = [level(0), level(1), level(2)];
  return [red - green, blue - green, (red + green + blue) / 3];
}

function difference(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (0.3 * (a[2] - b[2])) ** 2);
}

/** For each square in the frame, how like every other square it is, from 0 to 1. */
function likenessOf(colours: readonly (Colour | undefined)[], side: number): (Float32Array | undefined)[] {
  // What counts as alike follows the contrast of the photo's middle squares.
  const margin = (side - BOARD_SIDE) / 2;
  const steps = squaresOf(BOARD_SIDE).flatMap(({ x, y }) => {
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

/** How much more each premium square is like the others of its kind than like the board at large. */
function patternScore(squares: readonly number[], likeness: readonly (Float32Array | undefined)[]): number {
  const seen = squares.filter((square) => likeness[square]);
  let score = 0;
  for (const places of PREMIUMS) {
    const kind = places.map((place) => itemAt(squares, place)).filter((square) => likeness[square]);
    for (const square of kind) {
      const row = likeness[square];
      if (!row || kind.length < 2) continue;
      score += Math.log(HIDDEN + ((1 - HIDDEN) * meanLikeness(row, kind)) / meanLikeness(row, seen));
    }
  }
  return score;
}

function meanLikeness(row: Float32Array, squares: readonly number[]): number {
  let total = 0;
  for (const square of squares) total += row[square] ?? 0;
  // The constant keeps two odd squares that are faintly alike from counting for much.
  return total / (squares.length - 1) + 0.01;
}
