// Tries the candidates against the same imagined deals, and drops each one as soon as it is clearly behind, so that
// the time goes to those that are close.
import { itemAt } from '../../../base/lists.ts';
import { draw } from '../../../base/random.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import type { PlayerDeps } from '../choices.ts';
import { bestCandidate, evaluate, evaluationBuffers, type Candidate, type Evaluation } from '../evaluation/equity.ts';
import { fullMask, rackPoints, tilesIn, type Rack } from '../movegen/cells.ts';
import { applyPlay } from '../movegen/play-list.ts';

/** Two turns can empty a bag of this size, so from here a trial is played to the end of the game. */
const LATE_BAG = 2 * RACK_SIZE;
const MAX_PLAYOUT_TURNS = 12;
/** In a trial played to the end, a win counts for this many points more than a draw. */
const WIN_BONUS = 30;
/** A win by much less than this is doubtful, since neither side played the endgame well. */
const SAFE_MARGIN = 15;

/** An option's own value counts for as much as this many trials. */
const PRIOR_TRIALS = 14;
/** The standard deviation of the lead that one trial shows, in points. */
const NOISE = 24;
/** An option is dropped when it is this many standard errors behind. */
const CONFIDENCE = 1.8;
const MAX_TRIALS = 3000;

interface Tally {
  readonly option: Candidate;
  /** The sum of its results, the imaginary ones of its own value included. */
  readonly total: number;
}

/** `lead` is the mover's, in points. The candidates come best-looking first. */
export function simulate(
  prospect: Evaluation,
  candidates: readonly Candidate[],
  lead: number,
  { random, timeIsUp }: Pick<PlayerDeps, 'random' | 'timeIsUp'>,
): Candidate {
  const { unseen, bagSize } = prospect.position;
  const isLate = bagSize <= LATE_BAG;
  const noise = isLate ? 2 * NOISE : NOISE;
  const resultOf = (option: Candidate, deal: Rack): number =>
    isLate ? finalResult(prospect, option, deal, lead) : twoPlyResult(prospect, option, deal);

  let runners = candidates.map((option): Tally => ({ option, total: option.equity * PRIOR_TRIALS }));
  for (let trials = PRIOR_TRIALS; trials < MAX_TRIALS; trials++) {
    const top = Math.max(...runners.map(({ total }) => total));
    runners = runners.filter(({ total }) => top - total < CONFIDENCE * noise * Math.sqrt(trials));
    if (runners.length === 1 || timeIsUp()) break;
    const deal = draw(unseen, unseen.length, random);
    runners = runners.map(({ option, total }) => ({ option, total: total + resultOf(option, deal) }));
  }
  return runners.reduce((best, runner) => (runner.total > best.total ? runner : best)).option;
}

/** The option's score, less the opponent's reply, plus the turn after that. */
function twoPlyResult(prospect: Evaluation, option: Candidate, deal: Rack): number {
  const { moves } = playOut(prospect, option, deal, 3);
  return option.score - itemAt(moves, 1).equity + itemAt(moves, 2).equity;
}

function finalResult(prospect: Evaluation, option: Candidate, deal: Rack, lead: number): number {
  const { spread } = playOut(prospect, option, deal, MAX_PLAYOUT_TURNS);
  return spread + WIN_BONUS * Math.tanh((lead + spread) / SAFE_MARGIN);
}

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
