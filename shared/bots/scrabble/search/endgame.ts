// With the bag empty, the unseen tiles are the opponent's rack and the rest of the game can be searched. Each round is
// an alpha-beta search to the very end that tries only the likeliest moves, fewer at each deeper ply. Beside that
// estimate, each position keeps the bounds that have been proved. Rounds widen until the bounds meet, or time is up.
import { itemAt } from '../../../base/lists.ts';
import {
  equityOf,
  evaluate,
  evaluationBuffers,
  type Candidate,
  type Evaluation,
  type EvaluationBuffers,
} from '../evaluation/equity.ts';
import { forOpponent } from '../evaluation/position.ts';
import { FIRST_COLUMN, MIRROR, ON_BOARD, rackPoints, tilesIn } from '../movegen/cells.ts';
import { applyPlay, forEachLaid, leaveMaskOf, scoreOf } from '../movegen/play-list.ts';
import { PASS, prospectsOf, type Move, type Prospect } from './threats.ts';

const FIRST_WIDTH = 6;
const WIDENING = 2;
const NARROWING = 3;
/** About 60 MB. A search that meets more positions forgets them and goes on. */
const MAX_REMEMBERED = 300_000;

export interface Solution {
  readonly candidate: Candidate;
  /** What it gains on the opponent from here to the end, leftovers included. */
  readonly spread: number;
  /** It is proved that the candidate gains just this, and that none of the others gains more. */
  readonly isExact: boolean;
}

/** Finds the best of some candidates. One narrow round is always finished, whatever the time. */
export type EndgameSolver = (candidates: readonly Candidate[], timeIsUp: () => boolean) => Solution;

/** The solver keeps what it learns from one call to the next. `passed`: the opponent's last turn was a pass. */
export function endgameSolver(evaluation: Evaluation, passed = false): EndgameSolver {
  const memory = { positions: new Map<string, Known>(), buffers: [] };
  const root: Node = { evaluation, ply: 0, laid: [], passed };
  return (candidates, timeIsUp) => {
    const moves = candidates.map(({ play }) => play ?? PASS);
    const known = nothingKnown();
    const round = (search: Search, width: number): void =>
      searchMoves(search, root, moves, known, { width, alpha: -Infinity, beta: Infinity });

    round({ ...memory, timeIsUp: () => false, isOutOfTime: false }, 1);
    const search: Search = { ...memory, timeIsUp, isOutOfTime: false };
    for (let width = FIRST_WIDTH; !isProved(known) && !search.isOutOfTime; width *= WIDENING) round(search, width);
    const isExact = isProved(known);
    const [move = PASS, spread] = isExact ? [known.safestMove, known.atLeast] : [known.bestMove, known.spread];
    return { candidate: itemAt(candidates, moves.indexOf(move)), spread, isExact };
  };
}

/** What the player to move gains on the opponent from here to the end. */
interface Value {
  /** An estimate. Past the search's `alpha` or `beta`, it estimates only a bound. */
  spread: number;
  atLeast: number;
  atMost: number;
}

interface Scope {
  /** How many moves to try. */
  readonly width: number;
  readonly alpha: number;
  readonly beta: number;
}

interface Known extends Value {
  /** The move that gains `spread`, and the one that gains `atLeast`. */
  bestMove: Move | undefined;
  safestMove: Move | undefined;
  /** That of the search which gave the estimate. */
  scope: Scope | undefined;
}

interface Node {
  readonly evaluation: Evaluation;
  readonly ply: number;
  /** A code for each tile laid since the search began, lowest first: its square, its letter and its player. */
  readonly laid: readonly number[];
  /** The turn before was a pass, so another ends the game. */
  readonly passed: boolean;
}

interface Search {
  /** Keyed by all that tells positions apart, not by a hash, so that a proof cannot rest on a collision. */
  readonly positions: Map<string, Known>;
  /** One for each ply. */
  readonly buffers: EvaluationBuffers[];
  readonly timeIsUp: () => boolean;
  isOutOfTime: boolean;
}

function nothingKnown(): Known {
  return {
    spread: 0,
    atLeast: -Infinity,
    atMost: Infinity,
    bestMove: undefined,
    safestMove: undefined,
    scope: undefined,
  };
}

function isProved({ atLeast, atMost }: Value): boolean {
  return atLeast === atMost;
}

/** Adds to what is known of a position. The best move so far goes first, so a search cut short only improves on it. */
function searchMoves(search: Search, node: Node, moves: readonly Move[], known: Known, scope: Scope): void {
  const { width, alpha, beta } = scope;
  const found = { spread: -Infinity, atMost: -Infinity };
  const earlierBest = known.bestMove;
  let bestMove = earlierBest;
  let tried = 0;

  const note = (move: Move, { spread, atLeast, atMost }: Value): void => {
    if (spread > found.spread) [found.spread, bestMove] = [spread, move];
    if (atLeast > known.atLeast) [known.atLeast, known.safestMove] = [atLeast, move];
    found.atMost = Math.max(found.atMost, atMost);
  };
  const tryMove = (move: Move): void => {
    const floor = Math.max(alpha, found.spread);
    const valueBelow = (ceiling: number): Value =>
      valueOfMove(search, node, move, { width: Math.max(1, width / NARROWING), alpha: floor, beta: ceiling });
    // Most later moves are no better than the first, and to show only that is quicker than to find their values.
    const scouts = found.spread > -Infinity;
    const scouted = valueBelow(scouts ? floor + 1 : beta);
    const value = scouts && scouted.spread > floor && scouted.spread < beta ? valueBelow(beta) : scouted;
    note(move, search.isOutOfTime ? { ...value, spread: value.atLeast } : value);
    tried++;
  };

  const open: Move[] = [];
  for (const move of moves) {
    const spread = spreadIfLast(node, move);
    if (spread !== undefined) note(move, { spread, atLeast: spread, atMost: spread });
    else if (move !== earlierBest) open.push(move);
  }
  if (earlierBest !== undefined && spreadIfLast(node, earlierBest) === undefined) {
    if (found.spread >= beta) open.push(earlierBest);
    else tryMove(earlierBest);
    if (search.isOutOfTime) return;
  }

  if (open.length > 0 && found.spread >= beta) found.atMost = Infinity;
  else if (open.length > 0) {
    const prospects = prospectsOf(node.evaluation, open);
    while (found.spread < beta && tried + 1 <= width && !search.isOutOfTime) {
      const move = takeLikeliest(prospects, Math.max(alpha, found.spread));
      if (move === undefined) break;
      tryMove(move);
    }
    for (const { limit } of prospects) {
      found.atMost = Math.max(found.atMost, limit);
      if (limit <= alpha) found.spread = Math.max(found.spread, limit);
    }
  }

  known.atMost = Math.min(known.atMost, found.atMost);
  known.spread = Math.max(known.atLeast, Math.min(known.atMost, found.spread));
  known.bestMove = bestMove;
  known.scope = search.isOutOfTime ? undefined : scope;
}

/** What a move gains if it ends the game: by going out, or as the second pass, when each side loses its own tiles. */
function spreadIfLast({ evaluation, passed }: Node, move: Move): number | undefined {
  const { config, rack, unseen } = evaluation.position;
  if (move === PASS) return passed ? rackPoints(config, unseen) - rackPoints(config, rack) : undefined;
  return leaveMaskOf(evaluation.plays, move) === 0 ? equityOf(evaluation, move) : undefined;
}

/** Removes the likeliest of the moves that could gain more than `floor`. */
function takeLikeliest(prospects: Prospect[], floor: number): Move | undefined {
  let best: Prospect | undefined;
  for (const prospect of prospects) {
    if (prospect.limit > floor && (!best || prospect.priority > best.priority)) best = prospect;
  }
  if (best) prospects.splice(prospects.indexOf(best), 1);
  return best?.move;
}

function valueOfMove(search: Search, node: Node, move: Move, { width, alpha, beta }: Scope): Value {
  const score = move === PASS ? 0 : scoreOf(node.evaluation.plays, move);
  const scope = { width, alpha: score - beta, beta: score - alpha };
  const laid = laidAfter(node, move);
  const key = String.fromCharCode(...laid, node.ply % 2, Number(move === PASS));
  const known = search.positions.get(key) ?? nothingKnown();
  if (search.positions.size >= MAX_REMEMBERED) search.positions.clear();
  search.positions.set(key, known);

  let spread = spreadKnown(known, scope);
  if (spread === undefined && !(search.isOutOfTime ||= search.timeIsUp())) {
    const next = nodeAfter(search, node, move, laid);
    const moves = [PASS];
    for (let play = 0; play < next.evaluation.plays.count; play++) moves.push(play);
    searchMoves(search, next, moves, known, scope);
  }
  spread ??= known.spread;
  return { spread: score - spread, atLeast: score - known.atMost, atMost: score - known.atLeast };
}

/** The answer that a search would give, if the proved bounds or an earlier search at least as wide already give it. */
function spreadKnown(known: Known, { width, alpha, beta }: Scope): number | undefined {
  const { spread, atLeast, atMost, scope } = known;
  if (atLeast >= beta || isProved(known)) return atLeast;
  if (atMost <= alpha) return atMost;
  if (!scope || scope.width < width) return undefined;
  return (spread > scope.alpha || spread <= alpha) && (spread < scope.beta || spread >= beta) ? spread : undefined;
}

function laidAfter({ evaluation, ply, laid }: Node, move: Move): readonly number[] {
  if (move === PASS) return laid;
  const codes = [...laid];
  forEachLaid(evaluation.plays, move, evaluation.position.cells, (cell, tile) => {
    const square = cell < FIRST_COLUMN ? cell : (MIRROR[cell] ?? 0);
    codes.push((square << 7) | (ply % 2 === 0 ? tile : tile ^ ON_BOARD));
  });
  return codes.sort((a, b) => a - b);
}

function nodeAfter(search: Search, { evaluation, ply }: Node, move: Move, laid: readonly number[]): Node {
  const { position, plays } = evaluation;
  const passed = move === PASS;
  const cells = position.cells.slice();
  if (!passed) applyPlay(plays, move, cells);
  const kept = passed ? position.rack : tilesIn(position.rack, leaveMaskOf(plays, move));
  const swapped = forOpponent(position, { cells, rack: position.unseen, unseen: kept });
  return { evaluation: evaluate(swapped, (search.buffers[ply] ??= evaluationBuffers())), ply: ply + 1, laid, passed };
}
