// Static evaluation: the candidate moves of a turn, ranked by equity with no look-ahead.
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { countBits } from '../../../words/word-graph.ts';
import { findBestPlays } from '../movegen/best-plays.ts';
import { fullMask, type Cells } from '../movegen/cells.ts';
import { findPlays } from '../movegen/generator.ts';
import { applyPlay, emptyPlayList, leaveMaskOf, multiplyScores, scoreOf, type PlayList } from '../movegen/play-list.ts';
import { addBagAdjustment, fillEndgameLeaveValues, fillLeaveValues } from './leaves.ts';
import type { Position } from './position.ts';

const FIRST_BATCH = 12;

export interface Candidate {
  /** An index into the list of plays. `null` is an exchange, or a pass if the whole rack is kept. */
  readonly play: number | null;
  /** The slots of the rack that are kept. */
  readonly leaveMask: number;
  readonly score: number;
  /** The score plus the leave value. */
  readonly equity: number;
}

/** A position, with its plays listed and its leaves valued. */
export interface Evaluation {
  readonly position: Position;
  readonly plays: PlayList;
  /** By leave mask. */
  readonly leaveValues: Float64Array;
}

/** A search that evaluates many positions reuses these, to save allocating. */
export type EvaluationBuffers = Omit<Evaluation, 'position'>;

export function evaluationBuffers(): EvaluationBuffers {
  return { plays: emptyPlayList(), leaveValues: new Float64Array(1 << RACK_SIZE) };
}

/** With a `margin`, plays that are more than so many points below the best equity may be left out, which is faster. */
export function evaluate(position: Position, buffers = evaluationBuffers(), margin = Infinity): Evaluation {
  const { config, weights, bagAdjustment, cells, rack, bagSize, unseen, multiplier } = position;
  const { plays, leaveValues } = buffers;
  if (bagSize > 0) {
    fillLeaveValues(weights, config.graph.alphabet, rack, leaveValues);
    addBagAdjustment(bagAdjustment, rack, bagSize, leaveValues);
  }
  if (margin < Infinity && bagSize > 0 && multiplier === 1) {
    findBestPlays(config, cells, rack, { leaveValues, margin }, plays);
  } else {
    findPlays(config, cells, rack, plays);
  }
  if (multiplier !== 1) multiplyScores(plays, multiplier);
  if (bagSize === 0) fillEndgameLeaveValues(config, rack, unseen, plays, leaveValues);
  // A leave is worth the points of later plays, which are multiplied too.
  else if (multiplier !== 1) leaveValues.set(leaveValues.map((value) => value * multiplier));
  return { position, plays, leaveValues };
}

export function cellsAfter({ position, plays }: Evaluation, { play }: Candidate): Cells {
  const cells = position.cells.slice();
  if (play !== null) applyPlay(plays, play, cells);
  return cells;
}

export function equityOf({ plays, leaveValues }: Evaluation, play: number): number {
  return scoreOf(plays, play) + (leaveValues[leaveMaskOf(plays, play)] ?? 0);
}

export function playCandidate(evaluation: Evaluation, play: number): Candidate {
  const { plays } = evaluation;
  return { play, leaveMask: leaveMaskOf(plays, play), score: scoreOf(plays, play), equity: equityOf(evaluation, play) };
}

export function nonPlayCandidate({ leaveValues }: Evaluation, leaveMask: number): Candidate {
  return { play: null, leaveMask, score: 0, equity: leaveValues[leaveMask] ?? 0 };
}

function passCandidate(evaluation: Evaluation): Candidate {
  return nonPlayCandidate(evaluation, fullMask(evaluation.position.rack));
}

/** The best exchange, if the rules allow one. */
function bestExchange(evaluation: Evaluation): Candidate | undefined {
  const { position, leaveValues } = evaluation;
  if (position.bagSize < position.smallestBagForExchange) return undefined;
  const full = fullMask(position.rack);
  let best = full - 1;
  for (let leaveMask = 0; leaveMask < full; leaveMask++) {
    if ((leaveValues[leaveMask] ?? 0) > (leaveValues[best] ?? 0) && countBits(full ^ leaveMask) <= position.bagSize)
      best = leaveMask;
  }
  return nonPlayCandidate(evaluation, best);
}

export function exchangeOrPass(evaluation: Evaluation): Candidate {
  return bestExchange(evaluation) ?? passCandidate(evaluation);
}

/** The first of `candidatesByEquity`, found faster. */
export function bestCandidate(evaluation: Evaluation): Candidate {
  const { plays } = evaluation;
  let best = 0;
  let bestEquity = -Infinity;
  for (let play = 0; play < plays.count; play++) {
    const equity = equityOf(evaluation, play);
    if (equity <= bestEquity) continue;
    best = play;
    bestEquity = equity;
  }
  const exchange = bestExchange(evaluation);
  if (exchange && exchange.equity > bestEquity) return exchange;
  return plays.count > 0 ? playCandidate(evaluation, best) : passCandidate(evaluation);
}

/** Every play and the best exchange, by equity, and last of all a pass. */
export function* candidatesByEquity(evaluation: Evaluation): Generator<Candidate> {
  let exchange = bestExchange(evaluation);
  for (const candidate of playsRankedBy(evaluation, (play) => equityOf(evaluation, play))) {
    if (exchange && exchange.equity > candidate.equity) {
      yield exchange;
      exchange = undefined;
    }
    yield candidate;
  }
  if (exchange) yield exchange;
  yield passCandidate(evaluation);
}

/** Every play, highest priority first. Callers want only the first few, so the rest are sorted only if asked for. */
export function* playsRankedBy(evaluation: Evaluation, priorityOf: (play: number) => number): Generator<Candidate> {
  for (let given = 0, wanted = FIRST_BATCH; given < evaluation.plays.count; wanted *= FIRST_BATCH) {
    for (const play of topPlays(evaluation.plays, wanted, priorityOf).slice(given)) {
      given++;
      yield playCandidate(evaluation, play);
    }
  }
}

/** So many plays of highest priority, best first. Of equals, the one found first comes first. */
export function topPlays(plays: PlayList, count: number, priorityOf: (play: number) => number): number[] {
  const top: number[] = [];
  const priorities: number[] = [];
  for (let play = 0; play < plays.count; play++) {
    const priority = priorityOf(play);
    if (top.length === count && priority <= (priorities[count - 1] ?? 0)) continue;
    let place = Math.min(top.length, count - 1);
    for (; place > 0 && (priorities[place - 1] ?? 0) < priority; place--) {
      top[place] = top[place - 1] ?? 0;
      priorities[place] = priorities[place - 1] ?? 0;
    }
    top[place] = play;
    priorities[place] = priority;
  }
  return top;
}
