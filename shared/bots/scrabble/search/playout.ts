import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { bestCandidate, evaluate, evaluationBuffers, type Candidate, type Evaluation } from '../options.ts';
import { fullMask, tilesIn, type Rack } from '../plays/cells.ts';
import { rackPoints } from '../plays/kit.ts';
import { applyPlay } from '../plays/play-list.ts';

const buffers = evaluationBuffers();

export interface Playout {
  /** What was done at each turn, the first player's own choice first. */
  readonly moves: readonly Candidate[];
  /** The first player's gain in points, with the tiles left over if the game has ended. */
  readonly spread: number;
}

/**
 * One way that a game of two might go on after an option, for at most so many turns, with both sides taking the
 * best value. `deal` is the unseen tiles in some order: the bag, and then the opponent's rack.
 */
export function playOut({ position, plays }: Evaluation, first: Candidate, deal: Rack, turns: number): Playout {
  const cells = position.cells.slice();
  const bag = deal.slice(0, position.bagSize);
  let [rack, other]: [Rack, Rack] = [position.rack, deal.slice(position.bagSize)];
  const moves = [first];
  let spread = 0;
  for (let [move, list, side] = [first, plays, 1]; ; side = -side) {
    spread += side * move.score;
    if (move.leaveMask === 0 && bag.length === 0) {
      return { moves, spread: spread + side * 2 * rackPoints(position.config, other) };
    }
    if (moves.length === turns) return { moves, spread };
    if (bag.length === 0 && move.play === null && moves.at(-2)?.play === null) {
      return {
        moves,
        spread: spread + side * (rackPoints(position.config, other) - rackPoints(position.config, rack)),
      };
    }

    // The sides draw from opposite ends, so that each gets the same tiles whatever the other has played.
    const leave = tilesIn(rack, move.leaveMask);
    const wanted = RACK_SIZE - leave.length;
    const drawn = side > 0 ? bag.splice(0, wanted) : bag.splice(-wanted, wanted);
    if (move.play !== null) applyPlay(list, move.play, cells);
    else bag.splice(bag.length >> 1, 0, ...tilesIn(rack, fullMask(rack) ^ move.leaveMask));

    [rack, other] = [other, [...leave, ...drawn]];
    const next = evaluate({ ...position, cells, rack, bagSize: bag.length, unseen: other }, buffers);
    [move, list] = [bestCandidate(next), next.plays];
    moves.push(move);
  }
}
