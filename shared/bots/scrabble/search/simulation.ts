// Tries the candidates against the same imagined deals, and drops each one as soon as it is clearly behind, so that
// the time goes to those that are close.
import { draw } from '../../../core/draw.ts';
import { itemAt } from '../../../core/lists.ts';
import { RACK_SIZE } from '../../../scrabble/board.ts';
import type { Tools } from '../choices.ts';
import type { Option, Prospect } from '../options.ts';
import type { Rack } from '../plays/cells.ts';
import { playOut } from './playout.ts';

/** Two turns can empty a bag of this size, so from here a trial is played to the end of the game. */
const LATE_BAG = 2 * RACK_SIZE;
const LONGEST_PLAYOUT = 12;
/** In a trial played to the end, a win counts for this many points more than a draw. */
const WIN = 30;
/** A win by much less than this is doubtful, since neither side played the endgame well. */
const SAFE_MARGIN = 15;

/** An option's own value counts for as much as this many trials. */
const PRIOR_TRIALS = 14;
/** The standard deviation of the lead that one trial shows, in points. */
const NOISE = 24;
/** An option is dropped when it is this many standard errors behind. */
const CONFIDENCE = 1.8;
const MOST_TRIALS = 3000;

interface Runner {
  readonly option: Option;
  /** The sum of its results, the imaginary ones of its own value included. */
  readonly total: number;
}

/** `lead` is the mover's, in points. The candidates come best-looking first. */
export function simulate(
  prospect: Prospect,
  candidates: readonly Option[],
  lead: number,
  { random, timeIsUp }: Pick<Tools, 'random' | 'timeIsUp'>,
): Option {
  const { unseen, bagSize } = prospect.position;
  const isLate = bagSize <= LATE_BAG;
  const noise = isLate ? 2 * NOISE : NOISE;
  const resultOf = (option: Option, deal: Rack): number =>
    isLate ? finalResult(prospect, option, deal, lead) : nextResult(prospect, option, deal);

  let runners = candidates.map((option): Runner => ({ option, total: option.value * PRIOR_TRIALS }));
  for (let trials = PRIOR_TRIALS; trials < MOST_TRIALS; trials++) {
    const top = Math.max(...runners.map(({ total }) => total));
    runners = runners.filter(({ total }) => top - total < CONFIDENCE * noise * Math.sqrt(trials));
    if (runners.length === 1 || timeIsUp()) break;
    const deal = draw(unseen, unseen.length, random);
    runners = runners.map(({ option, total }) => ({ option, total: total + resultOf(option, deal) }));
  }
  return runners.reduce((best, runner) => (runner.total > best.total ? runner : best)).option;
}

/** The option's score, less the opponent's reply, plus the turn after that. */
function nextResult(prospect: Prospect, option: Option, deal: Rack): number {
  const { moves } = playOut(prospect, option, deal, 3);
  return option.score - itemAt(moves, 1).value + itemAt(moves, 2).value;
}

function finalResult(prospect: Prospect, option: Option, deal: Rack, lead: number): number {
  const { spread } = playOut(prospect, option, deal, LONGEST_PLAYOUT);
  return spread + WIN * Math.tanh((lead + spread) / SAFE_MARGIN);
}
