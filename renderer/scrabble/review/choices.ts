import { sameSquare } from '../../../shared/grid/grid.ts';
import type { CoachedChoice } from '../../../shared/scrabble/advice.ts';
import { likeliestToWinFirst } from '../../../shared/scrabble/grades.ts';
import type { Graded } from './moves.ts';

/** The move as it was made. One that was challenged off has the worth of a pass. */
export function choiceMade({ turn, coaching: { done } }: Graded): CoachedChoice {
  return turn.withdrawn ? { ...done, ...turn.done } : done;
}

/** The best choices, with the one that was made in its place among them. A phony is not one of them, and may beat them. */
export function choicesWith({ turn, coaching: { best } }: Graded, made: CoachedChoice): readonly CoachedChoice[] {
  const same = turn.withdrawn ? -1 : best.findIndex((choice) => isSame(choice, made));
  if (same >= 0) return best.with(same, made);
  const beaten = best.findIndex((choice) =>
    made.winChance === undefined ? made.value > choice.value : likeliestToWinFirst(made, choice) < 0,
  );
  return best.toSpliced(beaten < 0 ? best.length : beaten, 0, made);
}

/** A masked play is known by all but its letters. */
export function isSame(choice: CoachedChoice, other: CoachedChoice): boolean {
  if (choice.kind !== other.kind || choice.leave.join() !== other.leave.join()) return false;
  if (choice.kind !== 'play' || other.kind !== 'play') return true;
  const isLaid = (tile: (typeof choice.tiles)[number]): boolean =>
    other.tiles.some((laid) => sameSquare(laid, tile) && (choice.masked ?? laid.face === tile.face));
  return choice.score === other.score && choice.tiles.every(isLaid);
}
