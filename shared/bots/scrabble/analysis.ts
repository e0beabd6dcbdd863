// The best choices of a turn in a game of two: by simulation while there is a bag, and by search once it is empty.
import { itemAt } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Choice, ValuedChoice } from '../../scrabble/advice.ts';
import { likeliestToWinFirst } from '../../scrabble/grades.ts';
import type { WordList } from '../../words/word-list.ts';
import { candidateFor, distinctCandidates, valuedChoice } from './choices.ts';
import { candidatesByEquity, evaluate, type Candidate, type Evaluation } from './evaluation/equity.ts';
import { rankByDefence } from './evaluation/openings.ts';
import { positionOf, type KnownPosition } from './evaluation/position.ts';
import { chanceAbove, type Outlook } from './evaluation/win-chance.ts';
import { endgameSolver, type Solution } from './search/endgame.ts';
import { simulate, type Estimate } from './search/simulation.ts';

/** How many plays are ranked by defence, for each that is then simulated. */
const RANKED_FOR_EACH = 2;
/** The shares of the time by which an endgame's best choice, and then the move made, must be valued. */
const DEADLINES = { best: 0.8, bestBeforeMade: 0.55, made: 0.9 };
/** The standard deviation of a spread that the search has not proved, in points. */
const UNPROVED_DOUBT = 4;

export interface PositionToAnalyse extends KnownPosition {
  /** The mover's, in points. */
  readonly lead: number;
  /** The opponent's last turn was a pass. */
  readonly passed: boolean;
  /** The most choices to give. */
  readonly count: number;
  /** A move to value beside the best, however poor it is. */
  readonly made?: Choice;
}

export interface AnalysisDeps {
  readonly list: WordList;
  readonly random: Random;
  /** The share of the time that is gone, from 0 to 1. */
  readonly timeUsed: () => number;
}

export interface AnalysedChoice extends Outlook {
  readonly choice: ValuedChoice;
}

export interface Analysis<Item = AnalysedChoice> {
  /** Best first. */
  readonly choices: readonly Item[];
  /** Nothing for a play that the word list does not allow. */
  readonly made: Item | undefined;
  /** Every spread here is proved, and so is that no choice beats the first. */
  readonly isExact: boolean;
}

export function analyse(
  position: PositionToAnalyse,
  deps: AnalysisDeps,
  evaluation = evaluate(positionOf(position, deps.list)),
): Analysis {
  const method = position.bagSize > 0 ? bySimulation : bySearch;
  const { choices, made, isExact } = method(evaluation, position, deps);
  const described = ({ candidate, ...outlook }: Estimate): AnalysedChoice => ({
    choice: valuedChoice(evaluation, candidate),
    ...outlook,
  });
  return { choices: choices.map(described), made: made && described(made), isExact };
}

function isSame(one: Candidate, other: Candidate | undefined): boolean {
  return one.play === other?.play && one.leaveMask === other.leaveMask;
}

function bySimulation(
  evaluation: Evaluation,
  position: PositionToAnalyse,
  { random, timeUsed }: AnalysisDeps,
): Analysis<Estimate> {
  const { lead, count } = position;
  const made = position.made && candidateFor(evaluation, position.made);
  const shortlist: Candidate[] = [];
  for (const candidate of distinctCandidates(evaluation, position.made)) {
    if (shortlist.push(candidate) === RANKED_FOR_EACH * count) break;
  }
  if (made && !shortlist.some((candidate) => isSame(candidate, made))) shortlist.push(made);
  const tried = rankByDefence(evaluation, shortlist).filter(
    (candidate, rank) => rank < count || isSame(candidate, made),
  );

  const estimates = simulate(evaluation, tried, { lead, random, timeIsUp: () => timeUsed() >= 1 }).toSorted(
    likeliestToWinFirst,
  );
  return {
    choices: estimates.slice(0, count),
    made: estimates.find(({ candidate }) => isSame(candidate, made)),
    isExact: false,
  };
}

/** Each choice is the best of those that are left. After a proved one, only those that can be proved in time follow. */
function bySearch(evaluation: Evaluation, position: PositionToAnalyse, { timeUsed }: AnalysisDeps): Analysis<Estimate> {
  const { lead, passed, count } = position;
  const move = position.made && candidateFor(evaluation, position.made);
  const solver = endgameSolver(evaluation, passed);
  const solve = (candidates: readonly Candidate[], deadline: number): Solution =>
    solver(candidates, () => timeUsed() >= deadline);

  let left = [...candidatesByEquity(evaluation)];
  const best = solve(left, move ? DEADLINES.bestBeforeMade : DEADLINES.best);
  const made = move && (isSame(best.candidate, move) ? best : solve([move], DEADLINES.made));
  const isExact = best.isExact && made?.isExact !== false;

  const solutions = [best];
  while (solutions.length < count && left.length > 1 && timeUsed() < 1) {
    const last = itemAt(solutions, solutions.length - 1);
    left = left.filter((candidate) => candidate !== last.candidate);
    const share = isExact ? 1 : 1 / (count - solutions.length);
    const next = solve(left, timeUsed() + share * (1 - timeUsed()));
    if (isExact && !next.isExact) break;
    solutions.push(next);
  }

  // A later search had less time than the first, so it is not believed where it claims more.
  const estimateOf = ({ candidate, spread: found }: Solution): Estimate => {
    const spread = Math.min(found, best.spread);
    return { candidate, spread, winChance: chanceAbove(lead + spread, isExact ? 0 : UNPROVED_DOUBT) };
  };
  return { choices: solutions.map(estimateOf).sort(likeliestToWinFirst), made: made && estimateOf(made), isExact };
}
