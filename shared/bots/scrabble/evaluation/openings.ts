// Board openness: what a board offers the next player, whatever their rack. Each anchor (a hook, a lone vowel or
// consonant, a pair of tiles) is scored with each square that a word could reach from it, by premium and distance.
// `scripts/training/learn-weights.ts` learns the weights.
import { itemAt } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { ALL_LETTERS, firstLetter } from '../../../words/word-graph.ts';
import { anchors, findAnchors, setCrossCheck } from '../movegen/anchors.ts';
import { BLANK_TILE, CELLS, LETTER, MIRROR, nextEmpty, type Cells, type GeneratorConfig } from '../movegen/cells.ts';
import { applyPlay, forEachLaid, type PlayList } from '../movegen/play-list.ts';
import type { Candidate, Evaluation } from './equity.ts';
import { isVowel } from './leaves.ts';

/** The distances of `crossWord` are all 0: it is the points already in the word that a hook changes. */
const ANCHOR_KINDS = { hook: 0, vowel: 1, consonant: 2, pair: 3, crossWord: 4 } as const;
/** Plain, double and triple letter, double and triple word. */
const PREMIUMS = 5;
const TRIPLE_WORD = PREMIUMS - 1;
const DISTANCES = RACK_SIZE + 1;

/** A square further than this from an anchor takes a long word to reach. */
const EASY_REACH = 4;

/** Some of what a play opens is still there for its own player a turn later. */
const OPPONENTS_SHARE = 0.85;

export const OPENING_WEIGHTS = Object.keys(ANCHOR_KINDS).length * PREMIUMS * DISTANCES;

const { tiles, crossChecks, crossLengths, crossScores } = anchors;

/** By cell: the chance that a rack can put a tile there. */
const chances = new Float64Array(CELLS + 1);
/** The board before any candidate, since each changes only a few of its cells. */
const before = { chances: chances.slice(), crossLengths: crossLengths.slice(), crossScores: crossScores.slice() };
const unseenCounts = new Uint8Array(BLANK_TILE + 1);
/** By the number of unseen tiles that fit a cell: the chance that a rack holds one. */
const chanceByFitting: number[] = [];

/** Visits each feature of the board that each candidate leaves: the index of its weight, and its amount. */
export function forEachOpening(
  { position, plays }: Evaluation,
  candidates: readonly Candidate[],
  visit: (candidate: number, weight: number, amount: number) => void,
): void {
  const { config, cells, unseen } = position;
  unseenCounts.fill(0);
  for (const tile of unseen) unseenCounts[tile] = (unseenCounts[tile] ?? 0) + 1;
  for (let fitting = 0; fitting <= unseen.length; fitting++) {
    chanceByFitting[fitting] = 1 - (1 - fitting / unseen.length) ** RACK_SIZE;
  }
  findAnchors(config, cells, ALL_LETTERS);
  for (let cell = 0; cell < CELLS; cell++) before.chances[cell] = chanceAt(cell);
  before.crossLengths.set(crossLengths);
  before.crossScores.set(crossScores);

  for (const [index, { play }] of candidates.entries()) {
    tiles.set(cells);
    chances.set(before.chances);
    crossLengths.set(before.crossLengths);
    crossScores.set(before.crossScores);
    if (play !== null) {
      applyPlay(plays, play, tiles);
      updateChances(config, plays, play, cells);
    }
    visitFeatures(config, index, visit);
  }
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

function visitFeatures(
  config: GeneratorConfig,
  candidate: number,
  visit: (candidate: number, weight: number, amount: number) => void,
): void {
  const addFeature = (kind: number, cell: number, distance: number, amount: number): void => {
    const multiplier = config.wordMultipliers[cell] ?? 1;
    const premium = multiplier > 1 ? 1 + multiplier : (config.letterMultipliers[cell] ?? 1) - 1;
    visit(candidate, (kind * PREMIUMS + premium) * DISTANCES + distance, amount);
  };
  const reach = (kind: number, from: number, side: number, chance: number): void => {
    for (let distance = 1; distance < DISTANCES; distance++) {
      const cell = from + side * distance;
      chance *= chances[cell] ?? 0;
      if (chance === 0 || tiles[cell + side] !== 0) return;
      addFeature(kind, cell, distance, chance);
    }
  };
  const reachBothWays = (kind: number, first: number, last: number, chance: number): void => {
    reach(kind, first, -1, chance);
    reach(kind, last, 1, chance);
  };

  for (let cell = 1; cell < CELLS - 2; cell++) {
    const tile = tiles[cell] ?? 0;
    if (tiles[cell - 1] !== 0) continue;
    if (tile === 0) {
      if (crossLengths[cell] === 0 || tiles[cell + 1] !== 0) continue;
      const chance = chances[cell] ?? 0;
      addFeature(ANCHOR_KINDS.hook, cell, 0, chance);
      addFeature(ANCHOR_KINDS.crossWord, cell, 0, (chance * (crossScores[cell] ?? 0)) / RACK_SIZE);
      reachBothWays(ANCHOR_KINDS.hook, cell, cell, chance);
    } else if (tiles[cell + 1] === 0) {
      const kind = isVowel(config.graph.alphabet, tile & LETTER) ? ANCHOR_KINDS.vowel : ANCHOR_KINDS.consonant;
      reachBothWays(kind, cell, cell, 1);
    } else if (tiles[cell + 2] === 0) {
      reachBothWays(ANCHOR_KINDS.pair, cell, cell + 1, 1);
    }
  }
}

/** For each candidate, in points. They are good only for comparing the boards that one turn can leave. */
export function openingsValues(evaluation: Evaluation, candidates: readonly Candidate[]): number[] {
  const weights = evaluation.position.weights.openings;
  const totals = new Float64Array(candidates.length);
  forEachOpening(evaluation, candidates, (candidate, weight, amount) => {
    totals[candidate] = (totals[candidate] ?? 0) + (weights[weight] ?? 0) * amount;
  });
  return [...totals];
}

/** For each candidate: how many ways the next player has to a triple word square, each counted by its chance. */
export function tripleWordAccess(evaluation: Evaluation, candidates: readonly Candidate[]): number[] {
  const totals = candidates.map(() => 0);
  forEachOpening(evaluation, candidates, (candidate, weight, amount) => {
    const kind = Math.floor(weight / (PREMIUMS * DISTANCES));
    const isTriple = Math.floor(weight / DISTANCES) % PREMIUMS === TRIPLE_WORD && kind !== ANCHOR_KINDS.crossWord;
    if (isTriple && weight % DISTANCES <= EASY_REACH) totals[candidate] = (totals[candidate] ?? 0) + amount;
  });
  return totals;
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
