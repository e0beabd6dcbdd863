import { itemAt, range, sum } from '../../../../shared/base/lists.ts';
import { BOARD_SIDE, type BoardReading, type KnownBoard } from '../../../../shared/core/board-reading.ts';
import type { Square } from '../../../../shared/grid/grid.ts';
import { compose, invert, plus, project, type Homography } from '../grid/homography.ts';
import type { Pyramid } from '../grid/pyramid.ts';
import { colourAt } from './blanks.ts';
import { CLASSES } from './classes.ts';
import { chanceOfLetter, TURNS, type Answer } from './model.ts';
import { fitTilePlane, tilesIn } from './tile-plane.ts';
import { middleOf, squaresOf, startingAt, turnedBack, viewOf } from './views.ts';
import { findTurn } from './way-up.ts';
import { weigh, type SeenSquare } from './weighing.ts';

/** So that a photo in which nothing is clear takes little longer than a good one. */
const MOST_SECOND_LOOKS = 14;
const CLEAR = 0.97;
/** In squares. The model errs differently each time that the picture is moved a little. */
const NUDGES = [
  { x: 0.08, y: 0.08 },
  { x: -0.08, y: -0.08 },
];

export interface SquaresRead {
  readonly squares: BoardReading;
  /** From the upright board, at the height of the tiles' tops, to the photo. */
  readonly upright: Homography;
}

export async function readSquares(pyramid: Pyramid, board: Homography, known: KnownBoard): Promise<SquaresRead> {
  const tiles = tilesIn(await viewOf(pyramid, board, BOARD_SIDE));
  const plane = fitTilePlane(tiles, board);
  const tops = compose(plane, board);
  const toPlane = invert(plane);
  const placed = tiles.map((tile) => ({ ...tile, ...project(toPlane, tile) }));
  const upright = turnedBack(tops, await findTurn(pyramid, tops, placed, known), BOARD_SIDE);
  return { squares: weigh(await lookAtSquares(pyramid, upright), known), upright };
}

async function lookAtSquares(pyramid: Pyramid, upright: Homography): Promise<SeenSquare[]> {
  const view = await viewOf(pyramid, upright, BOARD_SIDE);
  const glances = squaresOf().map((square) => ({ square, answer: view.at(middleOf(square)) }));
  const unclear = glances
    .filter(({ answer }) => chanceOfLetter(answer) > 0.1 && clarityOf(answer) < CLEAR)
    .sort((a, b) => clarityOf(a.answer) - clarityOf(b.answer))
    .slice(0, MOST_SECOND_LOOKS);
  const seen: SeenSquare[] = [];
  for (const glance of glances) {
    const { square, answer } = glance;
    const { classes, turned } = unclear.includes(glance)
      ? await lookAgain(pyramid, upright, square, answer)
      : { classes: answer.classes, turned: chanceOfLetter(answer) > 0.5 && itemAt(answer.turns, 0) < 0.1 };
    seen.push({ ...square, classes, turned, colour: colourAt(view.picture, square) });
  }
  return seen;
}

/** The chance that it is upright, and is what it seems. */
function clarityOf({ classes, turns }: Answer): number {
  return Math.max(...classes) * itemAt(turns, 0);
}

/** Centres on one tile, which may have been laid off its square or turned. */
async function lookAgain(
  pyramid: Pyramid,
  upright: Homography,
  { row, col }: Square,
  first: Answer,
): Promise<Pick<SeenSquare, 'classes' | 'turned'>> {
  const corner = plus({ x: col, y: row }, first.toMiddle, chanceOfLetter(first));
  const look = async (turn: number, nudge = { x: 0, y: 0 }): Promise<Answer> => {
    const view = await viewOf(pyramid, turnedBack(startingAt(upright, plus(corner, nudge)), turn, 1), 1);
    return view.at({ x: 0.5, y: 0.5 });
  };
  const answers = [first];
  for (const nudge of NUDGES) answers.push(await look(0, nudge));
  const turns = TURNS.map((turn) => sum(answers.map((answer) => itemAt(answer.turns, turn))) / answers.length);
  if (itemAt(turns, 0) < 0.3) {
    const turned = await look(turns.indexOf(Math.max(...turns)));
    if (clarityOf(turned) > 0.6) return { classes: turned.classes, turned: true };
  }
  const classes = range(CLASSES.length).map(
    (index) => sum(answers.map((answer) => itemAt(answer.classes, index))) / answers.length,
  );
  return { classes, turned: itemAt(turns, 0) < 0.1 };
}
