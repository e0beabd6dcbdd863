import { itemAt } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { endsWord, firstLetter, follow, lettersAfter } from '../../words/word-graph.ts';
import {
  addToHand,
  allowWork,
  crossCheck,
  hasWorkLeft,
  laidTiles,
  lay,
  letterAt,
  lift,
  looseEnds,
  resetTo,
  type LaidTile,
  type ScratchGrid,
} from './scratch-grid.ts';
import { findPlay, prioritiesOf, type LetterTrait } from './word-search.ts';

export interface Solver {
  readonly worktop: ScratchGrid;
  readonly traits: readonly LetterTrait[];
  readonly random: Random;
  /** Grows for each letter that is left over, and fades as it stops being so. */
  readonly urgency: number[];
}

const BACKTRACK_ROUNDS = 12;
const URGENCY_KEPT = 0.9;
const FROM_SCRATCH_WORK = 3_000_000;

/** Adds word after word until the hand is empty or no word fits. */
export function layGreedily({ worktop, traits, random, urgency }: Solver): boolean {
  while (worktop.handSize > 0 && hasWorkLeft(worktop)) {
    const play = findPlay(worktop, prioritiesOf(worktop, traits, urgency), random(worktop.laid.length + 1));
    if (!play) return false;
    lay(worktop, play);
  }
  return worktop.handSize === 0;
}

/** When stuck, takes back a few loose ends, more as the rounds go by, and tries the leftover letters first. */
export function layWithBacktracking(solver: Solver): boolean {
  const { worktop, random } = solver;
  for (let round = 0; round < BACKTRACK_ROUNDS && hasWorkLeft(worktop); round++) {
    if (layGreedily(solver)) return true;
    prioritiseLeftovers(solver);
    for (let lifts = 1 + random(2 + Math.floor(round / 4)); lifts > 0; lifts--) {
      const ends = looseEnds(worktop);
      if (ends.length > 0) lift(worktop, itemAt(ends, random(ends.length)));
    }
  }
  return false;
}

/** Starts from a bare worktop, again and again, until every tile is laid or the work runs out. */
export function layFromScratch(solver: Solver): boolean {
  const { worktop } = solver;
  allowWork(worktop, FROM_SCRATCH_WORK);
  for (let attempt = 0; hasWorkLeft(worktop); attempt++) {
    resetTo(worktop, []);
    // Most hands are done at the first attempt, and never pay for this check.
    if (attempt === 1 && lettersInNoWord(worktop, worktop.graph.root, 0, worktop.handMask) !== 0) return false;
    if (layWithBacktracking(solver)) return true;
    perturbUrgency(solver);
  }
  return false;
}

/** A list of few words leaves few ways to begin, and the best-looking one may lead nowhere. */
function perturbUrgency({ random, urgency }: Solver): void {
  urgency.forEach((old, letter) => (urgency[letter] = old / 2 + random(9) - 5));
}

/** By uneven amounts, so that no two attempts go the same way. */
export function prioritiseLeftovers({ worktop, random, urgency }: Solver): void {
  worktop.counts.forEach((count, letter) => {
    urgency[letter] = (urgency[letter] ?? 0) * URGENCY_KEPT + (count > 0 ? 2 + random(30) / 10 : 0);
  });
}

/** Those of the doubted letters that are in no word the hand can make: a Q with no U, most often. */
function lettersInNoWord(worktop: ScratchGrid, node: number, length: number, doubted: number, spelt = 0): number {
  const { nodes } = worktop.graph;
  let left = length >= worktop.shortestWord && endsWord(nodes, node) ? doubted & ~spelt : doubted;
  for (let rest = lettersAfter(nodes, node) & worktop.handMask; rest !== 0 && left !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    addToHand(worktop, letter, -1);
    left = lettersInNoWord(worktop, follow(nodes, node, letter), length + 1, left, spelt | (1 << letter));
    addToHand(worktop, letter, 1);
  }
  return left;
}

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
