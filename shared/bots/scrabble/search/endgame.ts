// With the bag empty, the unseen tiles are the opponent's rack and the rest of the game can be searched. Each round is
// an alpha-beta search to the very end that tries only the top candidates by equity, fewer at each deeper ply. Rounds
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
  /** One for each ply. */
  readonly buffers: EvaluationBuffers[];
  isExact: boolean;
  isOutOfTime: boolean;
}

/** The candidate that ends with the best spread. They come in order of equity. */
export function solveEndgame(
  evaluation: Evaluation,
  candidates: readonly Candidate[],
  timeIsUp: () => boolean,
): Candidate {
  const search: Search = { timeIsUp, buffers: [], isExact: false, isOutOfTime: false };
  let best = itemAt(candidates, 0);
  for (let width = FIRST_WIDTH; !search.isExact; width *= WIDENING) {
    search.isExact = width >= candidates.length;
    let alpha = -Infinity;
    // The best so far goes first, so that a round cut short can only improve on it.
    for (const candidate of new Set([best, ...candidates.slice(0, width)])) {
      const spread = spreadAfter(search, evaluation, candidate, { ply: 0, width, passed: false }, alpha, Infinity);
      if (search.isOutOfTime) return best;
      if (spread <= alpha) continue;
      alpha = spread;
      best = candidate;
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

/** What a candidate gains on the opponent from here to the end. Past `alpha` or `beta`, it is only a bound. */
function spreadAfter(
  search: Search,
  evaluation: Evaluation,
  candidate: Candidate,
  node: SearchNode,
  alpha: number,
  beta: number,
): number {
  const { position } = evaluation;
  const { play, leaveMask, score } = candidate;
  if (leaveMask === 0) return candidate.equity;
  if (play === null && node.passed)
    return rackPoints(position.config, position.unseen) - rackPoints(position.config, position.rack);
  search.isOutOfTime ||= search.timeIsUp();
  if (search.isOutOfTime) return 0;

  const cells = cellsAfter(evaluation, candidate);
  const swapped = { ...position, cells, rack: position.unseen, unseen: tilesIn(position.rack, leaveMask) };
  const theirs = evaluate(swapped, (search.buffers[node.ply] ??= evaluationBuffers()));
  const next = { ply: node.ply + 1, width: node.width / NARROWING, passed: play === null };
  return score - bestSpread(search, theirs, next, score - beta, score - alpha);
}

function bestSpread(search: Search, evaluation: Evaluation, node: SearchNode, alpha: number, beta: number): number {
  let best = -Infinity;
  let tried = 0;
  for (const candidate of candidatesByEquity(evaluation)) {
    if (tried > 0 && tried + 1 > node.width) {
      search.isExact = false;
      break;
    }
    tried++;
    best = Math.max(best, spreadAfter(search, evaluation, candidate, node, Math.max(alpha, best), beta));
    if (best >= beta || search.isOutOfTime) break;
  }
  return best;
}
