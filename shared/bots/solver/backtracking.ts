// The strategies for laying a whole hand: greedy, with backtracking, from scratch, and by repairing a grid.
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
  readonly scratch: ScratchGrid;
  readonly traits: readonly LetterTrait[];
  readonly random: Random;
  /** Grows for each letter that is left over, and fades as it stops being so. */
  readonly urgency: number[];
}

const BACKTRACK_ROUNDS = 12;
const URGENCY_KEPT = 0.9;

// The steps that each strategy may take.
const FROM_SCRATCH_WORK = 3_000_000;
const GREEDY_WORK = 200_000;
const REPAIRS_WORK = 200_000;
const BACKTRACK_WORK = 200_000;
const BACKTRACK_ATTEMPTS = 8;

/** A way to get unstuck: some tiles are lifted, and perhaps one from the hand takes the place of one. */
interface Repair {
  readonly lifted: readonly number[];
  readonly laid: readonly LaidTile[];
}

/** Adds word after word until the hand is empty or no word fits. */
function layGreedily({ scratch, traits, random, urgency }: Solver): boolean {
  while (scratch.handSize > 0 && hasWorkLeft(scratch)) {
    const play = findPlay(scratch, prioritiesOf(scratch, traits, urgency), random(scratch.laid.length + 1));
    if (!play) return false;
    lay(scratch, play);
  }
  return scratch.handSize === 0;
}

/** When stuck, takes back a few loose ends, more as the rounds go by, and tries the leftover letters first. */
function layWithBacktracking(solver: Solver): boolean {
  const { scratch, random } = solver;
  for (let round = 0; round < BACKTRACK_ROUNDS && hasWorkLeft(scratch); round++) {
    if (layGreedily(solver)) return true;
    prioritiseLeftovers(solver);
    for (let lifts = 1 + random(2 + Math.floor(round / 4)); lifts > 0; lifts--) {
      const ends = looseEnds(scratch);
      if (ends.length > 0) lift(scratch, itemAt(ends, random(ends.length)));
    }
  }
  return false;
}

/** Starts from an empty grid, again and again, until every tile is laid or the work runs out. */
export function layFromScratch(solver: Solver): boolean {
  const { scratch } = solver;
  allowWork(scratch, FROM_SCRATCH_WORK);
  for (let attempt = 0; hasWorkLeft(scratch); attempt++) {
    resetTo(scratch, []);
    // Most hands are done at the first attempt, and never pay for this check.
    if (attempt === 1 && lettersInNoWord(scratch, scratch.graph.root, 0, scratch.handMask) !== 0) return false;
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
function prioritiseLeftovers({ scratch, random, urgency }: Solver): void {
  scratch.counts.forEach((count, letter) => {
    urgency[letter] = (urgency[letter] ?? 0) * URGENCY_KEPT + (count > 0 ? 2 + random(30) / 10 : 0);
  });
}

/** Those of the `unproven` letters that are in no word the hand can make: a Q with no U, most often. */
function lettersInNoWord(scratch: ScratchGrid, node: number, length: number, unproven: number, spelt = 0): number {
  const { nodes } = scratch.graph;
  let left = length >= scratch.shortestWord && endsWord(nodes, node) ? unproven & ~spelt : unproven;
  for (let rest = lettersAfter(nodes, node) & scratch.handMask; rest !== 0 && left !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    addToHand(scratch, letter, -1);
    left = lettersInNoWord(scratch, follow(nodes, node, letter), length + 1, left, spelt | (1 << letter));
    addToHand(scratch, letter, 1);
  }
  return left;
}

/** Lays the hand on a good grid. Each way of making room is tried only if the cheaper ones before it fail. */
export function layWithFewMoves(solver: Solver): boolean {
  const { scratch } = solver;
  const original = laidTiles(scratch);
  allowWork(scratch, GREEDY_WORK);
  if (layGreedily(solver)) return true;

  const stuck = laidTiles(scratch);
  const best = { tiles: stuck, moves: Infinity };
  const keepIfBest = (): void => {
    const moves = original.filter(({ cell, letter }) => letterAt(scratch, cell) !== letter).length;
    if (moves < best.moves) Object.assign(best, { tiles: laidTiles(scratch), moves });
  };

  prioritiseLeftovers(solver);
  allowWork(scratch, REPAIRS_WORK);
  for (const { lifted, laid } of repairsOf(scratch)) {
    if (lifted.length >= best.moves || !hasWorkLeft(scratch)) break;
    resetTo(scratch, stuck);
    lift(scratch, lifted);
    lay(scratch, laid);
    if (layGreedily(solver)) keepIfBest();
  }

  allowWork(scratch, best.moves === Infinity ? BACKTRACK_WORK : 0);
  for (let attempt = 0; attempt < BACKTRACK_ATTEMPTS && hasWorkLeft(scratch); attempt++) {
    resetTo(scratch, stuck);
    if (layWithBacktracking(solver)) keepIfBest();
  }

  resetTo(scratch, best.tiles);
  return scratch.handSize === 0 || layFromScratch(solver);
}

/** Fewest tiles lifted first. */
function repairsOf(scratch: ScratchGrid): Repair[] {
  const lifts = looseEnds(scratch).map((lifted) => ({ lifted, laid: [] }));
  return [...swapsOf(scratch), ...lifts.sort((a, b) => a.lifted.length - b.lifted.length)];
}

/** CAT becomes COT, and the A is then the tile to place. */
function swapsOf(scratch: ScratchGrid): Repair[] {
  const swaps: Repair[] = [];
  for (const cell of scratch.laid) {
    const others = scratch.handMask & ~(1 << letterAt(scratch, cell));
    const fitting = crossCheck(scratch, cell, scratch.width, crossCheck(scratch, cell, 1, others));
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      swaps.push({ lifted: [cell], laid: [{ cell, letter: firstLetter(rest) }] });
    }
  }
  return swaps;
}
