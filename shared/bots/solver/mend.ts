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
  type Worktop,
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
  const { worktop } = solver;
  const original = laidTiles(worktop);
  allowWork(worktop, GREEDY_WORK);
  if (layGreedily(solver)) return true;

  const stuck = laidTiles(worktop);
  const best = { tiles: stuck, moves: Infinity };
  const keepIfBest = (): void => {
    const moves = original.filter(({ cell, letter }) => letterAt(worktop, cell) !== letter).length;
    if (moves < best.moves) Object.assign(best, { tiles: laidTiles(worktop), moves });
  };

  urgeLeftovers(solver);
  allowWork(worktop, OPENINGS_WORK);
  for (const { lifted, laid } of openingsOf(worktop)) {
    if (lifted.length >= best.moves || !hasWorkLeft(worktop)) break;
    relay(worktop, stuck);
    lift(worktop, lifted);
    lay(worktop, laid);
    if (layGreedily(solver)) keepIfBest();
  }

  allowWork(worktop, best.moves === Infinity ? RETREATS_WORK : 0);
  for (let attempt = 0; attempt < RETREAT_ATTEMPTS && hasWorkLeft(worktop); attempt++) {
    relay(worktop, stuck);
    if (layWithRetreats(solver)) keepIfBest();
  }

  relay(worktop, best.tiles);
  return worktop.handSize === 0 || layAfresh(solver);
}

/** Fewest tiles lifted first. */
function openingsOf(worktop: Worktop): Opening[] {
  const lifts = looseEnds(worktop).map((lifted) => ({ lifted, laid: [] }));
  return [...swapsOf(worktop), ...lifts.sort((a, b) => a.lifted.length - b.lifted.length)];
}

/** CAT becomes COT, and the A is then the tile to place. */
function swapsOf(worktop: Worktop): Opening[] {
  const swaps: Opening[] = [];
  for (const cell of worktop.laid) {
    const others = worktop.handMask & ~(1 << letterAt(worktop, cell));
    const fitting = lettersFitting(worktop, cell, worktop.width, lettersFitting(worktop, cell, 1, others));
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      swaps.push({ lifted: [cell], laid: [{ cell, letter: firstLetter(rest) }] });
    }
  }
  return swaps;
}
