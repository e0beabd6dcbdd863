// With the bag empty, the unseen tiles are the opponent's rack and the rest of the game can be searched. Each round is
// an alpha-beta search to the very end that tries only the best-looking options, fewer at each turn further on. Rounds
// widen until time is up, or until one has left nothing out and so is exact.
import { itemAt } from '../../../base/lists.ts';
import {
  candidatesByEquity,
  cellsAfter,
  evaluate,
  evaluationBuffers,
  type Candidate,
  type Evaluation,
  type EvaluationBuffers,
} from '../evaluation/equity.ts';
import { rackPoints, tilesIn } from '../movegen/cells.ts';

const FIRST_WIDTH = 6;
const WIDENING = 2;
const NARROWING = 3;

interface Search {
  readonly timeIsUp: () => boolean;
  /** One for each turn further on. */
  readonly workspaces: EvaluationBuffers[];
  isExact: boolean;
  isOutOfTime: boolean;
}

/** The candidate that ends with the best spread. They come best-looking first. */
export function solveEndgame(
  prospect: Evaluation,
  candidates: readonly Candidate[],
  timeIsUp: () => boolean,
): Candidate {
  const search: Search = { timeIsUp, workspaces: [], isExact: false, isOutOfTime: false };
  let best = itemAt(candidates, 0);
  for (let width = FIRST_WIDTH; !search.isExact; width *= WIDENING) {
    search.isExact = width >= candidates.length;
    let floor = -Infinity;
    // The best so far goes first, so that a round cut short can only improve on it.
    for (const option of new Set([best, ...candidates.slice(0, width)])) {
      const spread = spreadAfter(search, prospect, option, { ply: 0, width, passed: false }, floor, Infinity);
      if (search.isOutOfTime) return best;
      if (spread <= floor) continue;
      floor = spread;
      best = option;
    }
  }
  return best;
}

interface SearchNode {
  readonly ply: number;
  readonly width: number;
  /** The turn before was a pass. A second leaves the position as it was, so the game is taken to end there. */
  readonly passed: boolean;
}

/** What an option gains on the opponent from here to the end. Past `floor` or `ceiling`, it is only a bound. */
function spreadAfter(
  search: Search,
  prospect: Evaluation,
  option: Candidate,
  turn: SearchNode,
  floor: number,
  ceiling: number,
): number {
  const { position } = prospect;
  const { play, leaveMask: kept, score } = option;
  if (kept === 0) return option.equity;
  if (play === null && turn.passed)
    return rackPoints(position.config, position.unseen) - rackPoints(position.config, position.rack);
  search.isOutOfTime ||= search.timeIsUp();
  if (search.isOutOfTime) return 0;

  const theirs = evaluate(
    { ...position, cells: cellsAfter(prospect, option), rack: position.unseen, unseen: tilesIn(position.rack, kept) },
    (search.workspaces[turn.ply] ??= evaluationBuffers()),
  );
  const next = { ply: turn.ply + 1, width: turn.width / NARROWING, passed: play === null };
  return score - bestSpread(search, theirs, next, score - ceiling, score - floor);
}

function bestSpread(search: Search, prospect: Evaluation, turn: SearchNode, floor: number, ceiling: number): number {
  let best = -Infinity;
  let tried = 0;
  for (const option of candidatesByEquity(prospect)) {
    if (tried > 0 && tried + 1 > turn.width) {
      search.isExact = false;
      break;
    }
    tried++;
    best = Math.max(best, spreadAfter(search, prospect, option, turn, Math.max(floor, best), ceiling));
    if (best >= ceiling || search.isOutOfTime) break;
  }
  return best;
}
