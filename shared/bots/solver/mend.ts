import { firstLetter } from '../../words/word-graph.ts';
import { layAfresh, layGreedily, layWithRetreats, urgeLeftovers, type Solver } from './laying.ts';
import { looseEnds } from './loose-ends.ts';
import {
  allowWork,
  hasWorkLeft,
  laidTiles,
  lay,
  letterAt,
  lettersFitting,
  lift,
  relay,
  type LaidTile,
  type Layout,
} from './worktop.ts';

/** A way to get unstuck: some tiles are lifted, and perhaps one from the hand takes the place of one. */
interface Opening {
  readonly lifted: readonly number[];
  readonly laid: readonly LaidTile[];
}

const GREEDY_WORK = 200_000;
const OPENINGS_WORK = 200_000;
const RETREATS_WORK = 200_000;
const RETREAT_ATTEMPTS = 8;

/** Lays the hand on a good grid. Each way of making room is tried only if the gentler ones before it fail. */
export function layWithFewMoves(solver: Solver): boolean {
  const { layout } = solver;
  const original = laidTiles(layout);
  allowWork(layout, GREEDY_WORK);
  if (layGreedily(solver)) return true;

  const stuck = laidTiles(layout);
  const best = { tiles: stuck, moves: Infinity };
  const keepIfBest = (): void => {
    const moves = original.filter(({ cell, letter }) => letterAt(layout, cell) !== letter).length;
    if (moves < best.moves) Object.assign(best, { tiles: laidTiles(layout), moves });
  };

  urgeLeftovers(solver);
  allowWork(layout, OPENINGS_WORK);
  for (const { lifted, laid } of openingsOf(layout)) {
    if (lifted.length >= best.moves || !hasWorkLeft(layout)) break;
    relay(layout, stuck);
    lift(layout, lifted);
    lay(layout, laid);
    if (layGreedily(solver)) keepIfBest();
  }

  allowWork(layout, best.moves === Infinity ? RETREATS_WORK : 0);
  for (let attempt = 0; attempt < RETREAT_ATTEMPTS && hasWorkLeft(layout); attempt++) {
    relay(layout, stuck);
    if (layWithRetreats(solver)) keepIfBest();
  }

  relay(layout, best.tiles);
  return layout.handSize === 0 || layAfresh(solver);
}

/** Fewest tiles lifted first. */
function openingsOf(layout: Layout): Opening[] {
  const lifts = looseEnds(layout).map((lifted) => ({ lifted, laid: [] }));
  return [...swapsOf(layout), ...lifts.sort((a, b) => a.lifted.length - b.lifted.length)];
}

/** CAT becomes COT, and the A is then the tile to place. */
function swapsOf(layout: Layout): Opening[] {
  const swaps: Opening[] = [];
  for (const cell of layout.laid) {
    const others = layout.handMask & ~(1 << letterAt(layout, cell));
    const fitting = lettersFitting(layout, cell, layout.width, lettersFitting(layout, cell, 1, others));
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      swaps.push({ lifted: [cell], laid: [{ cell, letter: firstLetter(rest) }] });
    }
  }
  return swaps;
}
