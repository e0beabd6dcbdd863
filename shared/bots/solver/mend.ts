import { firstLetter } from '../../words/word-graph.ts';
import { layFromScratch, layGreedily, layWithBacktracking, prioritiseLeftovers, type Solver } from './laying.ts';
import { looseEnds } from './loose-ends.ts';
import {
  allowWork,
  crossCheck,
  hasWorkLeft,
  laidTiles,
  lay,
  letterAt,
  lift,
  resetTo,
  type LaidTile,
  type ScratchGrid,
} from './worktop.ts';

/** A way to get unstuck: some tiles are lifted, and perhaps one from the hand takes the place of one. */
interface Repair {
  readonly lifted: readonly number[];
  readonly laid: readonly LaidTile[];
}

const GREEDY_WORK = 200_000;
const REPAIRS_WORK = 200_000;
const BACKTRACK_WORK = 200_000;
const BACKTRACK_ATTEMPTS = 8;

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

  prioritiseLeftovers(solver);
  allowWork(worktop, REPAIRS_WORK);
  for (const { lifted, laid } of repairsOf(worktop)) {
    if (lifted.length >= best.moves || !hasWorkLeft(worktop)) break;
    resetTo(worktop, stuck);
    lift(worktop, lifted);
    lay(worktop, laid);
    if (layGreedily(solver)) keepIfBest();
  }

  allowWork(worktop, best.moves === Infinity ? BACKTRACK_WORK : 0);
  for (let attempt = 0; attempt < BACKTRACK_ATTEMPTS && hasWorkLeft(worktop); attempt++) {
    resetTo(worktop, stuck);
    if (layWithBacktracking(solver)) keepIfBest();
  }

  resetTo(worktop, best.tiles);
  return worktop.handSize === 0 || layFromScratch(solver);
}

/** Fewest tiles lifted first. */
function repairsOf(worktop: ScratchGrid): Repair[] {
  const lifts = looseEnds(worktop).map((lifted) => ({ lifted, laid: [] }));
  return [...swapsOf(worktop), ...lifts.sort((a, b) => a.lifted.length - b.lifted.length)];
}

/** CAT becomes COT, and the A is then the tile to place. */
function swapsOf(worktop: ScratchGrid): Repair[] {
  const swaps: Repair[] = [];
  for (const cell of worktop.laid) {
    const others = worktop.handMask & ~(1 << letterAt(worktop, cell));
    const fitting = crossCheck(worktop, cell, worktop.width, crossCheck(worktop, cell, 1, others));
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      swaps.push({ lifted: [cell], laid: [{ cell, letter: firstLetter(rest) }] });
    }
  }
  return swaps;
}
