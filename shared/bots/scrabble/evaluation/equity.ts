// What can be done with a turn, and what each thing is worth without looking ahead.
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { countBits } from '../../../words/word-graph.ts';
import { fullMask, type Cells } from '../movegen/cells.ts';
import { findPlays } from '../movegen/generator.ts';
import { applyPlay, emptyPlayList, leaveMaskOf, scoreOf, type PlayList } from '../movegen/play-list.ts';
import { addBagAdjustment, fillLeaveValues } from './leaves.ts';
import { fillEndgameLeaveValues } from './leftovers.ts';
import type { Position } from './position.ts';

export interface Candidate {
  /** An index into the list of plays. `null` is an exchange, or a pass if the whole rack is kept. */
  readonly play: number | null;
  readonly leaveMask: number;
  readonly score: number;
  /** The score, and the worth of the tiles kept. */
  readonly equity: number;
}

/** A position, with its plays listed and its leaves weighed. */
export interface Evaluation {
  readonly position: Position;
  readonly plays: PlayList;
  /** By the part of the rack that is kept. */
  readonly worth: Float64Array;
}

/** Room for a prospect. A search that looks at many reuses it. */
export type EvaluationBuffers = Omit<Evaluation, 'position'>;

export function evaluationBuffers(): EvaluationBuffers {
  return { plays: emptyPlayList(), worth: new Float64Array(1 << RACK_SIZE) };
}

export function evaluate(position: Position, { plays, worth } = evaluationBuffers()): Evaluation {
  const { config: kit, weights, drift, cells, rack, bagSize } = position;
  findPlays(kit, cells, rack, plays);
  if (bagSize > 0) {
    fillLeaveValues(weights, kit.graph.alphabet, rack, worth);
    addBagAdjustment(drift, rack, bagSize, worth);
  } else {
    fillEndgameLeaveValues(position, plays, worth);
  }
  return { position, plays, worth };
}

export function cellsAfter({ position, plays }: Evaluation, { play }: Candidate): Cells {
  const cells = position.cells.slice();
  if (play !== null) applyPlay(plays, play, cells);
  return cells;
}

export function playCandidate({ plays, worth }: Evaluation, play: number): Candidate {
  const kept = leaveMaskOf(plays, play);
  const score = scoreOf(plays, play);
  return { play, leaveMask: kept, score, equity: score + (worth[kept] ?? 0) };
}

function nonPlayCandidate({ worth }: Evaluation, kept: number): Candidate {
  return { play: null, leaveMask: kept, score: 0, equity: worth[kept] ?? 0 };
}

export function passCandidate(prospect: Evaluation): Candidate {
  return nonPlayCandidate(prospect, fullMask(prospect.position.rack));
}

/** The best exchange, if the rules allow one. */
export function bestExchange(prospect: Evaluation): Candidate | undefined {
  const { position, worth } = prospect;
  if (position.bagSize < position.smallestBagForExchange) return undefined;
  const whole = fullMask(position.rack);
  let best = whole - 1;
  for (let kept = 0; kept < whole; kept++) {
    if ((worth[kept] ?? 0) > (worth[best] ?? 0) && countBits(whole ^ kept) <= position.bagSize) best = kept;
  }
  return nonPlayCandidate(prospect, best);
}

/** The first of `optionsOf`, found faster. */
export function bestCandidate(prospect: Evaluation): Candidate {
  const { plays, worth } = prospect;
  let best = 0;
  let bestValue = -Infinity;
  for (let play = 0; play < plays.count; play++) {
    const value = scoreOf(plays, play) + (worth[leaveMaskOf(plays, play)] ?? 0);
    if (value <= bestValue) continue;
    best = play;
    bestValue = value;
  }
  const exchange = bestExchange(prospect);
  if (exchange && exchange.equity > bestValue) return exchange;
  return plays.count > 0 ? playCandidate(prospect, best) : passCandidate(prospect);
}

/** Every play and the best exchange, by value, and last of all a pass. */
export function* candidatesByEquity(prospect: Evaluation): Generator<Candidate> {
  const { plays, worth } = prospect;
  let exchange = bestExchange(prospect);
  for (const option of playsRankedBy(
    prospect,
    (play) => scoreOf(plays, play) + (worth[leaveMaskOf(plays, play)] ?? 0),
  )) {
    if (exchange && exchange.equity > option.equity) {
      yield exchange;
      exchange = undefined;
    }
    yield option;
  }
  if (exchange) yield exchange;
  yield passCandidate(prospect);
}

/** Every play, highest merit first. Callers want only the first few, so each is picked out when it is asked for. */
export function* playsRankedBy(prospect: Evaluation, meritOf: (play: number) => number): Generator<Candidate> {
  const merits: number[] = [];
  for (let play = 0; play < prospect.plays.count; play++) merits.push(meritOf(play));
  for (let left = merits.length; left > 0; left--) {
    let best = 0;
    for (let play = 1; play < merits.length; play++) if ((merits[play] ?? 0) > (merits[best] ?? 0)) best = play;
    merits[best] = -Infinity;
    yield playCandidate(prospect, best);
  }
}
