import { itemAt, range } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import type { HintStep } from '../../core/hints.ts';
import { neighbours, sameSquare, step } from '../../grid/grid.ts';
import type { Hint, ShownHint } from '../../scrabble/advice.ts';
import type { View } from '../../scrabble/schemas.ts';
import { choiceFor, firstAllowed, type PlayerWords } from './choices.ts';
import { equityOf, evaluate, exchangeOrPass, playsRankedBy, type Evaluation } from './evaluation/equity.ts';
import { positionOf } from './evaluation/position.ts';

/**
 * The best play in the vocabulary; failing that, in the whole list; failing that, an exchange or a pass.
 * Nothing unless it is the seat's turn.
 */
export function findHint(view: View, seat: Seat, deps: PlayerWords): Hint | undefined {
  if (view.rack === null || view.phase !== 'playing' || view.toMove !== seat) return undefined;
  const known = { ...view, rack: view.rack };
  const bestPlayIn = (evaluation: Evaluation): Hint | undefined => {
    const plays = playsRankedBy(evaluation, (play) => equityOf(evaluation, play));
    const [best] = firstAllowed(1, plays, evaluation, deps);
    return best && choiceFor(evaluation, best);
  };
  const everyday = evaluate(positionOf(known, deps.vocabulary));
  return (
    bestPlayIn(everyday) ??
    bestPlayIn(evaluate(positionOf(known, deps.list))) ??
    choiceFor(everyday, exchangeOrPass(everyday))
  );
}

/** Built field by field, so that a step holds nothing of the steps after it. */
export function hintAtStep(hint: Hint, reached: HintStep): ShownHint {
  if (hint.kind !== 'play' || reached === 3) return hint;
  const tile = itemAt(hint.tiles, 0);
  if (reached === 2) return { kind: 'start', at: hint.at, length: hint.length, tile };
  const { at } = hint;
  const places = range(hint.length).map((index) => step(at, at.direction, index));
  // A square beside a tile that the word runs through shows where it joins the board.
  const through = places.filter((square) => !hint.tiles.some((laid) => sameSquare(laid, square))).flatMap(neighbours);
  const { row, col } = hint.tiles.find((laid) => through.some((square) => sameSquare(laid, square))) ?? tile;
  return { kind: 'where', square: { row, col }, direction: at.direction };
}
