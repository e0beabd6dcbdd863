// Outlines that lie in rows and columns. A lattice may be part of the board, more than the board, or the tablecloth.
import {
  distance,
  fitHomography,
  invert,
  minus,
  plus,
  project,
  sightingsAt,
  type Homography,
  type Point,
  type Sighting,
} from './homography.ts';
import type { Outline } from './outlines.ts';

export interface Lattice {
  /** From squares to pixels. Lines lie at whole numbers, counted from no square in particular. */
  readonly homography: Homography;
  /** The middles of the squares that have an outline. */
  readonly squares: readonly Point[];
}

interface Match {
  readonly outline: Outline;
  readonly square: Point;
  readonly error: number;
}

/** How much of a square's side its outline usually spans. */
const FILL = 0.86;
/** Where the lines are too faint to see, only a few premiums have outlines. */
const FEWEST_SQUARES = 8;
const MOST_SURVEYED = 600;
const MOST_SEEDS = 40;
/** How far from the seed each round of growth looks, in squares. */
const REACHES = [1, 2, 3, 4, 6, 8, 11, 14, 14];

/** Largest first. */
export function findLattices(outlines: readonly Outline[]): Lattice[] {
  const lattices: Lattice[] = [];
  let seeds = seedsAmong(outlines);
  for (let tried = 0; tried < MOST_SEEDS; tried++) {
    const seed = seeds.shift();
    if (!seed) break;
    const lattice = grow(seed, outlines);
    if (!lattice) continue;
    lattices.push(lattice);
    const explained = new Set(matchesOf(seeds, lattice.homography, Infinity).map(({ outline }) => outline));
    seeds = seeds.filter((outline) => !explained.has(outline));
  }
  return lattices.sort((a, b) => b.squares.length - a.squares.length);
}

/** The map under which an outline is the square from (0, 0) to (1, 1). */
function homographyOf({ centre, across, down }: Outline): Homography {
  const corner = plus(centre, plus(across, down), -0.5 / FILL);
  return [across.x / FILL, down.x / FILL, corner.x, across.y / FILL, down.y / FILL, corner.y, 0, 0, 1];
}

/** Outlines with like outlines round them, the most surrounded first. */
function seedsAmong(outlines: readonly Outline[]): Outline[] {
  const step = Math.ceil(outlines.length / MOST_SURVEYED);
  const surrounded = outlines
    .filter((_, index) => index % step === 0)
    .map((outline) => {
      const reach = 1.3 * (Math.hypot(outline.across.x, outline.across.y) + Math.hypot(outline.down.x, outline.down.y));
      const near = outlines.filter(({ centre }) => distance(centre, outline.centre) < reach);
      return { outline, squares: bestOfEachSquare(matchesOf(near, homographyOf(outline), 1)).length };
    });
  return surrounded
    .filter(({ squares }) => squares >= 2)
    .sort((a, b) => b.squares - a.squares)
    .map(({ outline }) => outline);
}

function grow(seed: Outline, outlines: readonly Outline[]): Lattice | undefined {
  let homography: Homography | undefined = homographyOf(seed);
  let matches: Match[] = [];
  for (const reach of REACHES) {
    matches = bestOfEachSquare(matchesOf(outlines, homography, reach));
    if (matches.length < Math.min(reach + 1, FEWEST_SQUARES)) return undefined;
    homography = fitHomography([...matches.flatMap(sightingsOf), ...shapeOf(seed)], 1);
    if (!homography) return undefined;
  }
  return { homography, squares: matches.map(({ square }) => square) };
}

/** The outlines that have the place, size and direction of a square within `reach` of the first. */
function matchesOf(outlines: readonly Outline[], homography: Homography, reach: number): Match[] {
  const toBoard = invert(homography);
  const matches: Match[] = [];
  for (const outline of outlines) {
    const centre = project(toBoard, outline.centre);
    if (Math.abs(centre.x - 0.5) > reach + 0.5 || Math.abs(centre.y - 0.5) > reach + 0.5) continue;
    const square = { x: Math.floor(centre.x) + 0.5, y: Math.floor(centre.y) + 0.5 };
    const error = distance(centre, square);
    const liesAlongALine = (side: Point): boolean => {
      const { x, y } = minus(project(toBoard, plus(outline.centre, side)), centre);
      const length = Math.max(Math.abs(x), Math.abs(y));
      return length > 0.6 && length < 1.15 && Math.min(Math.abs(x), Math.abs(y)) < 0.2;
    };
    if (error < 0.25 && liesAlongALine(outline.across) && liesAlongALine(outline.down)) {
      matches.push({ outline, square, error });
    }
  }
  return matches;
}

function bestOfEachSquare(matches: readonly Match[]): Match[] {
  const worstFirst = matches.toSorted((a, b) => b.error - a.error);
  return [...new Map(worstFirst.map((match) => [match.square.x * 1000 + match.square.y, match])).values()];
}

function sightingsOf({ outline, square, error }: Match): Sighting[] {
  return sightingsAt(outline.centre, square, 1 / (1 + (error / 0.1) ** 2));
}

/** A faint pull towards the seed's own shape, which settles the fit while all the matches are in one line. */
function shapeOf(seed: Outline): Sighting[] {
  return [0, 1].flatMap((x) =>
    [0, 1].flatMap((y) => sightingsAt(project(homographyOf(seed), { x, y }), { x, y }, 0.05)),
  );
}
