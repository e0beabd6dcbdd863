// Board openness: what a board offers the next player, whatever their rack. Each anchor (a hook, a lone vowel or
// consonant, a pair of tiles) is scored with each square that a word could reach from it, by premium and distance.
// `scripts/training/learn-weights.ts` learns the weights.
import { itemAt, range } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { ALL_LETTERS, firstLetter } from '../../../words/word-graph.ts';
import { BLANK_TILE, CELLS, LETTER, MIRROR, nextEmpty, type Cells, type GeneratorConfig } from '../movegen/cells.ts';
import { board, findCrossChecks, setCrossCheck } from '../movegen/cross-checks.ts';
import { applyPlay, forEachLaid, type PlayList } from '../movegen/play-list.ts';
import type { Candidate, Evaluation } from './equity.ts';

/** The distances of `crossWord` are all 0: it is the points already in the word that a hook changes. */
const ANCHOR_KINDS = { hook: 0, vowel: 1, consonant: 2, pair: 3, crossWord: 4 } as const;
/** As in `GeneratorConfig.premiums`. */
const PREMIUMS = 5;
const TRIPLE_WORD = PREMIUMS - 1;
const DISTANCES = RACK_SIZE + 1;

/** A square further than this from an anchor takes a long word to reach. */
const EASY_REACH = 4;

/** Some of what a play opens is still there for its own player a turn later. */
const OPPONENTS_SHARE = 0.85;

export const OPENING_WEIGHTS = Object.keys(ANCHOR_KINDS).length * PREMIUMS * DISTANCES;

const { tiles, crossChecks, crossLengths, crossScores } = board;

/** By cell: the chance that a rack can put a tile there. */
const chances = new Float64Array(CELLS + 1);
/** The board before any candidate, since each changes only a few of its cells. */
const before = { chances: chances.slice(), crossLengths: crossLengths.slice(), crossScores: crossScores.slice() };
const unseenCounts = new Uint8Array(BLANK_TILE + 1);
/** By the number of unseen tiles that fit a cell: the chance that a rack holds one. */
const chanceByFitting: number[] = [];
/** By weight: how much of that feature the board has. */
const amounts = new Float64Array(OPENING_WEIGHTS);

/** Measures the board that each candidate leaves, from the amount of each feature. That array is reused. */
export function measureOpenings<Value>(
  { position, plays }: Evaluation,
  candidates: readonly Candidate[],
  measure: (amounts: Float64Array) => Value,
): Value[] {
  const { config, cells, unseen } = position;
  unseenCounts.fill(0);
  for (const tile of unseen) unseenCounts[tile] = (unseenCounts[tile] ?? 0) + 1;
  for (let fitting = 0; fitting <= unseen.length; fitting++) {
    let missing = 1;
    for (let drawn = 0; drawn < RACK_SIZE; drawn++) missing *= 1 - fitting / unseen.length;
    chanceByFitting[fitting] = 1 - missing;
  }
  findCrossChecks(config, cells, ALL_LETTERS);
  for (let cell = 0; cell < CELLS; cell++) before.chances[cell] = chanceAt(cell);
  before.crossLengths.set(crossLengths);
  before.crossScores.set(crossScores);

  return candidates.map(({ play }) => {
    tiles.set(cells);
    chances.set(before.chances);
    crossLengths.set(before.crossLengths);
    crossScores.set(before.crossScores);
    if (play !== null) {
      applyPlay(plays, play, tiles);
      updateChances(config, plays, play, cells);
    }
    countFeatures(config);
    return measure(amounts);
  });
}

function chanceAt(cell: number): number {
  const letters = tiles[cell] === 0 ? (crossChecks[cell] ?? 0) : 0;
  if (letters === 0 || letters === ALL_LETTERS) return Math.sign(letters);
  let fitting = unseenCounts[BLANK_TILE] ?? 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1) fitting += unseenCounts[firstLetter(rest)] ?? 0;
  return chanceByFitting[fitting] ?? 0;
}

/** For the squares that a play fills, and those at the ends of its words. */
function updateChances(config: GeneratorConfig, plays: PlayList, play: number, cells: Cells): void {
  const updateGap = (gap: number): void => {
    if (!config.playable[gap]) return;
    const crossing = setCrossCheck(config, nextEmpty(tiles, gap, -1) + 1, gap, ALL_LETTERS);
    chances[crossing] = chanceAt(crossing);
  };
  const updateEnds = (cell: number): void => {
    updateGap(nextEmpty(tiles, cell, -1));
    updateGap(nextEmpty(tiles, cell, 1));
  };
  let inMainWord = 0;
  forEachLaid(plays, play, cells, (cell) => {
    chances[cell] = chances[MIRROR[cell] ?? 0] = 0;
    updateEnds(MIRROR[cell] ?? 0);
    inMainWord = cell;
  });
  updateEnds(inMainWord);
}

function countFeatures(config: GeneratorConfig): void {
  amounts.fill(0);
  for (let cell = 1; cell < CELLS - 2; cell++) {
    const tile = tiles[cell] ?? 0;
    if ((tile | (crossLengths[cell] ?? 0)) === 0 || tiles[cell - 1] !== 0) continue;
    if (tile === 0) {
      if (tiles[cell + 1] !== 0) continue;
      const chance = chances[cell] ?? 0;
      addFeature(config, ANCHOR_KINDS.hook, cell, 0, chance);
      addFeature(config, ANCHOR_KINDS.crossWord, cell, 0, (chance * (crossScores[cell] ?? 0)) / RACK_SIZE);
      reachBothWays(config, ANCHOR_KINDS.hook, cell, cell);
    } else if (tiles[cell + 1] === 0) {
      const isVowel = config.vowels & (1 << (tile & LETTER));
      reachBothWays(config, isVowel ? ANCHOR_KINDS.vowel : ANCHOR_KINDS.consonant, cell, cell);
    } else if (tiles[cell + 2] === 0) {
      reachBothWays(config, ANCHOR_KINDS.pair, cell, cell + 1);
    }
  }
}

function reachBothWays(config: GeneratorConfig, kind: number, first: number, last: number): void {
  for (let side = -1; side <= 1; side += 2) {
    let chance = kind === ANCHOR_KINDS.hook ? (chances[first] ?? 0) : 1;
    for (let distance = 1, cell = side < 0 ? first - 1 : last + 1; distance < DISTANCES; distance++, cell += side) {
      chance *= chances[cell] ?? 0;
      if (chance === 0 || tiles[cell + side] !== 0) break;
      addFeature(config, kind, cell, distance, chance);
    }
  }
}

function addFeature({ premiums }: GeneratorConfig, kind: number, cell: number, distance: number, amount: number): void {
  const weight = (kind * PREMIUMS + (premiums[cell] ?? 0)) * DISTANCES + distance;
  amounts[weight] = (amounts[weight] ?? 0) + amount;
}

/** For each candidate, in points. They are good only for comparing the boards that one turn can leave. */
export function openingsValues(evaluation: Evaluation, candidates: readonly Candidate[]): number[] {
  return measureOpenings(evaluation, candidates, (amounts) => weighted(amounts, evaluation.position.weights.openings));
}

/** For each candidate: how many ways the next player has to a triple word square, each counted by its chance. */
export function tripleWordAccess(evaluation: Evaluation, candidates: readonly Candidate[]): number[] {
  const counted = range(OPENING_WEIGHTS).map((weight) => {
    const kind = Math.floor(weight / (PREMIUMS * DISTANCES));
    const isTriple = Math.floor(weight / DISTANCES) % PREMIUMS === TRIPLE_WORD && kind !== ANCHOR_KINDS.crossWord;
    return Number(isTriple && weight % DISTANCES <= EASY_REACH);
  });
  return measureOpenings(evaluation, candidates, (amounts) => weighted(amounts, counted));
}

function weighted(amounts: Float64Array, weights: readonly number[]): number {
  let total = 0;
  for (let weight = 0; weight < OPENING_WEIGHTS; weight++) total += (amounts[weight] ?? 0) * (weights[weight] ?? 0);
  return total;
}

/** The candidates, best first. What each opens for the next player, beyond the first given, comes off its equity. */
export function rankByDefence(evaluation: Evaluation, candidates: readonly Candidate[]): Candidate[] {
  if (evaluation.position.bagSize === 0 || candidates.length < 2) return [...candidates];
  const opened = openingsValues(evaluation, candidates);
  const share = OPPONENTS_SHARE * evaluation.position.nextMultiplier;
  return candidates
    .map((candidate, index) => ({
      ...candidate,
      equity: candidate.equity - share * (itemAt(opened, index) - itemAt(opened, 0)),
    }))
    .sort((a, b) => b.equity - a.equity);
}
