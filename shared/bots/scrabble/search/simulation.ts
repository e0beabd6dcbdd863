// Tries the candidates against the same imagined deals, and drops each one as soon as it is clearly behind, so that
// the time goes to those that are close.
import { itemAt } from '../../../base/lists.ts';
import { draw } from '../../../base/random.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import type { PlayerDeps } from '../choices.ts';
import type { Candidate, Evaluation } from '../options.ts';
import type { Rack } from '../plays/cells.ts';
import { playOut } from './playout.ts';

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
