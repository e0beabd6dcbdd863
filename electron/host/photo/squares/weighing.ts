// Weighs what the model saw against what is known: the set's letters and counts, and the position before. Words play no part.
import { itemAt, sum } from '../../../../shared/base/lists.ts';
import type { BoardReading, KnownBoard, SquareContent, SquareReading } from '../../../../shared/core/board-reading.ts';
import { gridOf, islandsOf, neighbours, tileAt, type Grid, type Square } from '../../../../shared/grid/grid.ts';
import { BLANK, type TileSet } from '../../../../shared/words/tile-sets.ts';
import { tileColourOdds, type ColouredSquare } from './blanks.ts';
import { CLASSES } from './classes.ts';

export interface SeenSquare extends ColouredSquare {
  /** The model's probability for each of `CLASSES`. */
  readonly classes: readonly number[];
  /** Its tile does not lie the same way up as the rest. */
  readonly turned: boolean;
}

interface Weighed extends SeenSquare {
  /** They add up to 1, likeliest first. */
  readonly chances: readonly { readonly face: SquareContent; readonly chance: number }[];
}

/** Below this confidence a square is doubtful. */
const SURE = 0.9;
const RUNNERS_UP = 3;

// Each of these multiplies the odds of one reading of a square.
const AS_BEFORE = 30;
const ONE_TOO_MANY = 0.2;
const LONE_LETTER = 0.1;
const BLANK_BESIDE_A_LETTER = 0.15;
const BLANK_BESIDE_A_BLANK = 0.002;
const BLANK_FILLING_A_CORNER = 0.05;
const BLANK_JOINING_ISLANDS = 3;

export function weigh(seen: readonly SeenSquare[], { tileSet, before = [] }: KnownBoard): BoardReading {
  const inSet = seen.map((square) => amongTheSet(square, tileSet));
  const squares = withCounts(withPositionBefore(withNeighbours(inSet), before), tileSet);
  const spare = new Set(beyondCounts(squares, tileSet));
  return squares.map((square) => readingOf(square, spare.has(square)));
}

function likeliest({ chances }: Weighed): Weighed['chances'][number] {
  return itemAt(chances, 0);
}

function isLetter(face: SquareContent): boolean {
  return face !== null && face !== BLANK;
}

function reweighed(square: Weighed, odds: (face: SquareContent) => number): Weighed {
  const weights = square.chances.map(({ face, chance }) => ({ face, chance: chance * odds(face) }));
  const total = sum(weights.map(({ chance }) => chance));
  const chances = weights.map(({ face, chance }) => ({ face, chance: chance / total }));
  return { ...square, chances: chances.sort((a, b) => b.chance - a.chance) };
}

/** Keeps a share of the chance of a blank, and gives the rest to an empty square. */
function emptied(square: Weighed, kept: number): Weighed {
  const chanceOf = (wanted: SquareContent): number => square.chances.find(({ face }) => face === wanted)?.chance ?? 0;
  const ofEmpty = 1 + ((1 - kept) * chanceOf(BLANK)) / chanceOf(null);
  return reweighed(square, (face) => (face === null ? ofEmpty : face === BLANK ? kept : 1));
}

/** Shares the chance of there being any letter among the set's letters, with a lean towards the common ones. */
function amongTheSet(square: SeenSquare, { letters }: TileSet): Weighed {
  const seen = (face: SquareContent): number => (square.classes[CLASSES.indexOf(face)] ?? 0) + 1e-9;
  const weights = letters.map(({ face, count }) => ({ face, chance: seen(face) * Math.sqrt(count) }));
  const scale = sum(CLASSES.filter(isLetter).map(seen)) / sum(weights.map(({ chance }) => chance));
  const chances = [...[null, BLANK].map((face) => ({ face, chance: seen(face) })), ...weights];
  return reweighed({ ...square, chances }, (face) => (isLetter(face) ? scale : 1));
}

/** A blank lies beside another tile, and has the letters' colour. A letter seldom lies alone. */
function withNeighbours(squares: readonly Weighed[]): Weighed[] {
  const lettered = squares.filter((square) => isLetter(likeliest(square).face));
  const empty = squares.filter((square) => likeliest(square).face === null);
  const tiles = gridOf(squares.filter((square) => likeliest(square).face !== null));
  const letters = gridOf(
    islandsOf(gridOf(lettered)).flatMap((joined, island) => joined.map(({ row, col }) => ({ row, col, island }))),
  );
  return squares.map((square) => {
    if (!neighbours(square).some((next) => tileAt(tiles, next))) {
      return reweighed(emptied(square, 0), (face) => (isLetter(face) ? LONE_LETTER : 1));
    }
    const ofTile = tileColourOdds(square, lettered, empty);
    const ofBlank = ofTile * oddsOfBlankAt(square, letters);
    return reweighed(square, (face) => (face === null ? 1 : face === BLANK ? ofBlank : Math.sqrt(ofTile)));
  });
}

/** A game's tiles are all joined up, and seldom lie in blocks of four. */
function oddsOfBlankAt(square: Square, letters: Grid<Square & { readonly island: number }>): number {
  const islands = new Set(neighbours(square).flatMap((next) => tileAt(letters, next)?.island ?? []));
  if (islands.size === 0) return BLANK_BESIDE_A_BLANK;
  if (islands.size > 1) return BLANK_JOINING_ISLANDS;
  const has = (down: number, across: number): boolean =>
    tileAt(letters, { row: square.row + down, col: square.col + across }) !== undefined;
  const fillsCorner = [-1, 1].some((down) =>
    [-1, 1].some((across) => has(down, 0) && has(0, across) && has(down, across)),
  );
  return fillsCorner ? BLANK_FILLING_A_CORNER : BLANK_BESIDE_A_LETTER;
}

/** The position counts only if the photo mostly bears it out, as it stands or with across and down swapped. */
function withPositionBefore(
  squares: readonly Weighed[],
  before: NonNullable<KnownBoard['before']>,
): readonly Weighed[] {
  const swapped = before.map(({ row, col, face }) => ({ row: col, col: row, face }));
  const positions = [gridOf(before), gridOf(swapped)];
  const matches = positions.map(
    (position) => squares.filter((square) => tileAt(position, square)?.face === likeliest(square).face).length,
  );
  const most = Math.max(...matches);
  if (most <= before.length / 2) return squares;
  const position = itemAt(positions, matches.indexOf(most));
  return squares.map((square) =>
    reweighed(square, (face) => (face === tileAt(position, square)?.face ? AS_BEFORE : 1)),
  );
}

/** The least clear tiles of each kind of which more are seen than the set has. */
function beyondCounts(squares: readonly Weighed[], { letters, blanks }: TileSet): Weighed[] {
  return [...letters, { face: BLANK, count: blanks }].flatMap(({ face, count }) =>
    squares
      .filter((square) => likeliest(square).face === face)
      .sort((a, b) => likeliest(b).chance - likeliest(a).chance)
      .slice(count),
  );
}

/** A set may have a letter from another, so a clear letter stays. A blank too many is never believed. */
function withCounts(squares: readonly Weighed[], tileSet: TileSet): Weighed[] {
  const spare = new Set(beyondCounts(squares, tileSet));
  return squares.map((square) => {
    if (!spare.has(square)) return square;
    const seen = likeliest(square).face;
    return seen === BLANK ? emptied(square, 1 / 3) : reweighed(square, (face) => (face === seen ? ONE_TOO_MANY : 1));
  });
}

function readingOf(square: Weighed, isSpare: boolean): SquareReading {
  const { row, col, classes, chances, turned } = square;
  const { face, chance: confidence } = likeliest(square);
  const isOfTheSet = (seen: SquareContent): boolean => chances.some((each) => each.face === seen);
  const isForeign = !isOfTheSet(itemAt(CLASSES, classes.indexOf(Math.max(...classes))));
  return {
    row,
    col,
    face,
    confidence,
    doubtful: confidence < SURE || isSpare || (isLetter(face) && (turned || isForeign)),
    runnersUp: chances.slice(1, 1 + RUNNERS_UP).map((each) => each.face),
  };
}
