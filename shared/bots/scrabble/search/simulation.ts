// Monte Carlo simulation. Tries the candidates against the same random deals, and drops each one as soon as it is
// clearly behind, so that the time goes to those that are close.
import { itemAt } from '../../../base/lists.ts';
import { draw, type Random } from '../../../base/random.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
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

/** A candidate's static equity counts for as much as this many trials. */
const PRIOR_TRIALS = 14;
/** The standard deviation of the lead that one trial shows, in points. */
const NOISE = 24;
/** A candidate is dropped when it is this many standard errors behind. */
const CONFIDENCE = 1.8;
const MAX_TRIALS = 3000;

interface Tally {
  readonly candidate: Candidate;
  /** The sum of its results, the prior included. */
  readonly total: number;
}

/** `lead` is the mover's, in points. The candidates come best first. */
export function simulate(
  evaluation: Evaluation,
  candidates: readonly Candidate[],
  lead: number,
  { random, timeIsUp }: { readonly random: Random; readonly timeIsUp: () => boolean },
): Candidate {
  const { unseen, bagSize } = evaluation.position;
  const isLate = bagSize <= LATE_BAG;
  const noise = isLate ? 2 * NOISE : NOISE;
  const resultOf = (candidate: Candidate, deal: Rack): number =>
    isLate ? finalResult(evaluation, candidate, deal, lead) : twoPlyResult(evaluation, candidate, deal);

  let tallies = candidates.map((candidate): Tally => ({ candidate, total: candidate.equity * PRIOR_TRIALS }));
  for (let trials = PRIOR_TRIALS; trials < MAX_TRIALS; trials++) {
    const top = Math.max(...tallies.map(({ total }) => total));
    tallies = tallies.filter(({ total }) => top - total < CONFIDENCE * noise * Math.sqrt(trials));
    if (tallies.length === 1 || timeIsUp()) break;
    const deal = draw(unseen, unseen.length, random);
    tallies = tallies.map(({ candidate, total }) => ({ candidate, total: total + resultOf(candidate, deal) }));
  }
  return tallies.reduce((best, tally) => (tally.total > best.total ? tally : best)).candidate;
}

/** The candidate's score, less the opponent's reply, plus the turn after that. */
function twoPlyResult(evaluation: Evaluation, candidate: Candidate, deal: Rack): number {
  const { moves } = playOut(evaluation, candidate, deal, 3);
  return candidate.score - itemAt(moves, 1).equity + itemAt(moves, 2).equity;
}

function finalResult(evaluation: Evaluation, candidate: Candidate, deal: Rack, lead: number): number {
  const { spread } = playOut(evaluation, candidate, deal, MAX_PLAYOUT_TURNS);
  return spread + WIN_BONUS * Math.tanh((lead + spread) / SAFE_MARGIN);
}

const buffers = evaluationBuffers();

interface Playout {
  /** What was done at each turn, the first player's own choice first. */
  readonly moves: readonly Candidate[];
  /** The first player's gain in points, with the tiles left over if the game has ended. */
  readonly spread: number;
}

/**
 * One way that a game of two might go on after a candidate, for at most so many turns, with both sides taking the
 * best equity. `deal` is the unseen tiles in some order: the bag, and then the opponent's rack.
 */
function playOut({ position, plays }: Evaluation, first: Candidate, deal: Rack, turns: number): Playout {
  const { config } = position;
  const cells = position.cells.slice();
  const bag = deal.slice(0, position.bagSize);
  let [rack, other]: [Rack, Rack] = [position.rack, deal.slice(position.bagSize)];
  const moves = [first];
  let spread = 0;
  for (let [move, list, side] = [first, plays, 1]; ; side = -side) {
    spread += side * move.score;
    if (move.leaveMask === 0 && bag.length === 0) {
      return { moves, spread: spread + side * 2 * rackPoints(config, other) };
    }
    if (moves.length === turns) return { moves, spread };
    if (bag.length === 0 && move.play === null && moves.at(-2)?.play === null) {
      return { moves, spread: spread + side * (rackPoints(config, other) - rackPoints(config, rack)) };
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
