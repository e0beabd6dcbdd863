// What can be done with a turn, and what each thing is worth without looking ahead.
import { RACK_SIZE } from '../../scrabble/board.ts';
import { countLetters } from '../../words/word-graph.ts';
import { wholeRack, type Cells } from './plays/cells.ts';
import { findPlays } from './plays/generator.ts';
import { keptBy, lay, playList, scoreOf, type PlayList } from './plays/play-list.ts';
import type { Position } from './position.ts';
import { addDrift } from './worth/drift.ts';
import { weighLeaves } from './worth/leaves.ts';
import { weighLeftovers } from './worth/leftovers.ts';

export interface Option {
  /** An index into the list of plays. `null` is an exchange, or a pass if the whole rack is kept. */
  readonly play: number | null;
  readonly kept: number;
  readonly score: number;
  /** The score, and the worth of the tiles kept. */
  readonly value: number;
}

/** A position, with its plays listed and its leaves weighed. */
export interface Prospect {
  readonly position: Position;
  readonly plays: PlayList;
  /** By the part of the rack that is kept. */
  readonly worth: Float64Array;
}

/** Room for a prospect. A search that looks at many reuses it. */
export type Workspace = Omit<Prospect, 'position'>;

export function workspace(): Workspace {
  return { plays: playList(), worth: new Float64Array(1 << RACK_SIZE) };
}

export function prospectOf(position: Position, { plays, worth } = workspace()): Prospect {
  const { kit, weights, drift, cells, rack, bagSize } = position;
  findPlays(kit, cells, rack, plays);
  if (bagSize > 0) {
    weighLeaves(weights, kit.graph.alphabet, rack, worth);
    addDrift(drift, rack, bagSize, worth);
  } else {
    weighLeftovers(position, plays, worth);
  }
  return { position, plays, worth };
}

export function cellsAfter({ position, plays }: Prospect, { play }: Option): Cells {
  const cells = position.cells.slice();
  if (play !== null) lay(plays, play, cells);
  return cells;
}

export function playOption({ plays, worth }: Prospect, play: number): Option {
  const kept = keptBy(plays, play);
  const score = scoreOf(plays, play);
  return { play, kept, score, value: score + (worth[kept] ?? 0) };
}

function keeping({ worth }: Prospect, kept: number): Option {
  return { play: null, kept, score: 0, value: worth[kept] ?? 0 };
}

export function passOption(prospect: Prospect): Option {
  return keeping(prospect, wholeRack(prospect.position.rack));
}

/** The best exchange, if the rules allow one. */
export function exchangeOption(prospect: Prospect): Option | undefined {
  const { position, worth } = prospect;
  if (position.bagSize < position.smallestBagForExchange) return undefined;
  const whole = wholeRack(position.rack);
  let best = whole - 1;
  for (let kept = 0; kept < whole; kept++) {
    if ((worth[kept] ?? 0) > (worth[best] ?? 0) && countLetters(whole ^ kept) <= position.bagSize) best = kept;
  }
  return keeping(prospect, best);
}

/** The first of `optionsOf`, found faster. */
export function bestOption(prospect: Prospect): Option {
  const { plays, worth } = prospect;
  let best = 0;
  let bestValue = -Infinity;
  for (let play = 0; play < plays.count; play++) {
    const value = scoreOf(plays, play) + (worth[keptBy(plays, play)] ?? 0);
    if (value <= bestValue) continue;
    best = play;
    bestValue = value;
  }
  const exchange = exchangeOption(prospect);
  if (exchange && exchange.value > bestValue) return exchange;
  return plays.count > 0 ? playOption(prospect, best) : passOption(prospect);
}

/** Every play and the best exchange, by value, and last of all a pass. */
export function* optionsOf(prospect: Prospect): Generator<Option> {
  const { plays, worth } = prospect;
  let exchange = exchangeOption(prospect);
  for (const option of playsBy(prospect, (play) => scoreOf(plays, play) + (worth[keptBy(plays, play)] ?? 0))) {
    if (exchange && exchange.value > option.value) {
      yield exchange;
      exchange = undefined;
    }
    yield option;
  }
  if (exchange) yield exchange;
  yield passOption(prospect);
}

/** Every play, highest merit first. Callers want only the first few, so each is picked out when it is asked for. */
export function* playsBy(prospect: Prospect, meritOf: (play: number) => number): Generator<Option> {
  const merits: number[] = [];
  for (let play = 0; play < prospect.plays.count; play++) merits.push(meritOf(play));
  for (let left = merits.length; left > 0; left--) {
    let best = 0;
    for (let play = 1; play < merits.length; play++) if ((merits[play] ?? 0) > (merits[best] ?? 0)) best = play;
    merits[best] = -Infinity;
    yield playOption(prospect, best);
  }
}
