// Monte Carlo simulation. Every candidate is tried against the same random deals, so that luck mostly cancels out.
import { itemAt, sum } from '../../../base/lists.ts';
import { draw, type Random } from '../../../base/random.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { countBits } from '../../../words/word-graph.ts';
import { bestCandidate, evaluate, evaluationBuffers, type Candidate, type Evaluation } from '../evaluation/equity.ts';
import { forOpponent } from '../evaluation/position.ts';
import { chanceAbove, outlookAfter, type Outlook } from '../evaluation/win-chance.ts';
import { fullMask, rackPoints, tilesIn, type Rack } from '../movegen/cells.ts';
import { applyPlay } from '../movegen/play-list.ts';

/** Two turns can empty a bag of this size, so from here a trial is played to the end of the game. */
const LATE_BAG = 2 * RACK_SIZE;
const MAX_PLAYOUT_TURNS = 12;
/** A trial's final spread is doubtful by so many points, since neither side searched the endgame. */
const PLAYOUT_DOUBT = 13;
/** A trial deals the opponent a random rack, and theirs is better by the points that they kept. */
const OPPONENTS_LEAVE = 4;

/** A candidate's static value counts for as much as this many trials. */
const PRIOR_TRIALS = 14;
const MAX_TRIALS = 3000;
/** A win is worth so many points of spread. So points decide only when the game is nearly won or lost. */
const WIN_POINTS = 300;
/** The standard deviation of the lead that one trial shows, in points. */
const NOISE = 24;
/** A candidate is dropped when it is this many standard errors behind. */
const CONFIDENCE = 1.8;

export interface Estimate extends Outlook {
  readonly candidate: Candidate;
}

export interface Simulation {
  /** The mover's, in points. */
  readonly lead: number;
  readonly random: Random;
  readonly timeIsUp: () => boolean;
}

/** Each candidate's outlook, in the order given. */
export function simulate(evaluation: Evaluation, candidates: readonly Candidate[], simulation: Simulation): Estimate[] {
  let estimates = candidates.map((candidate) => staticEstimate(evaluation, candidate, simulation.lead));
  for (let trials = PRIOR_TRIALS; trials < MAX_TRIALS && !simulation.timeIsUp(); trials++) {
    estimates = afterTrial(evaluation, estimates, trials, simulation);
  }
  return estimates;
}

/** Drops each candidate once it is clearly behind, so that the time goes to those that are close. They come best first. */
export function simulateForBest(
  evaluation: Evaluation,
  candidates: readonly Candidate[],
  simulation: Simulation,
): Candidate {
  const { lead, timeIsUp } = simulation;
  const worthAt = (points: number): number => worthOf(staticEstimate(evaluation, itemAt(candidates, 0), lead + points));
  const noise = (evaluation.position.bagSize <= LATE_BAG ? 2 : 1) * (NOISE + (worthAt(NOISE) - worthAt(-NOISE)) / 2);

  let estimates = candidates.map((candidate) => staticEstimate(evaluation, candidate, lead));
  for (let trials = PRIOR_TRIALS; ; trials++) {
    const best = estimates.reduce((top, estimate) => (worthOf(estimate) > worthOf(top) ? estimate : top));
    const floor = worthOf(best) - (CONFIDENCE * noise) / Math.sqrt(trials);
    estimates = estimates.filter((estimate) => worthOf(estimate) > floor);
    if (estimates.length === 1 || trials === MAX_TRIALS || timeIsUp()) return best.candidate;
    estimates = afterTrial(evaluation, estimates, trials, simulation);
  }
}

function worthOf({ winChance, spread }: Outlook): number {
  return spread + WIN_POINTS * winChance;
}

/** With no look-ahead. */
export function staticEstimate({ position }: Evaluation, candidate: Candidate, lead: number): Estimate {
  const bagSize = Math.max(0, position.bagSize - tilesLaid(candidate));
  return { candidate, ...outlookAfter(position, { lead, gain: candidate.equity, bagSize }) };
}

/** From a full rack. */
function tilesLaid({ play, leaveMask }: Candidate): number {
  return play === null ? 0 : RACK_SIZE - countBits(leaveMask);
}

/** Adds one more deal to means that are of so many `trials`. */
function afterTrial(
  evaluation: Evaluation,
  estimates: readonly Estimate[],
  trials: number,
  { lead, random }: Simulation,
): Estimate[] {
  const { unseen, bagSize } = evaluation.position;
  const deal = draw(unseen, unseen.length, random);
  const mean = (earlier: number, next: number): number => earlier + (next - earlier) / (trials + 1);
  return estimates.map(({ candidate, winChance, spread }) => {
    const trial = (bagSize <= LATE_BAG ? trialToEnd : trialOfThreeTurns)(evaluation, candidate, deal, lead);
    return { candidate, winChance: mean(winChance, trial.winChance), spread: mean(spread, trial.spread) };
  });
}

/** The candidate's score, less the opponent's reply, plus the turn after that. */
function trialOfThreeTurns(evaluation: Evaluation, candidate: Candidate, deal: Rack, lead: number): Outlook {
  const { moves } = playOut(evaluation, candidate, deal, 3);
  const bagSize = Math.max(0, evaluation.position.bagSize - sum(moves.map(tilesLaid)));
  const gain = candidate.score - itemAt(moves, 1).equity + itemAt(moves, 2).equity;
  return outlookAfter(evaluation.position, { lead, gain, bagSize });
}

function trialToEnd(evaluation: Evaluation, candidate: Candidate, deal: Rack, lead: number): Outlook {
  const spread = playOut(evaluation, candidate, deal, MAX_PLAYOUT_TURNS).spread - OPPONENTS_LEAVE;
  return { winChance: chanceAbove(lead + spread, PLAYOUT_DOUBT), spread };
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
  for (let [mover, move, list, side] = [position, first, plays, 1]; ; side = -side) {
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
    mover = forOpponent(mover, { cells, rack, bagSize: bag.length, unseen: other });
    const next = evaluate(mover, buffers, 0);
    [move, list] = [bestCandidate(next), next.plays];
    moves.push(move);
  }
}
