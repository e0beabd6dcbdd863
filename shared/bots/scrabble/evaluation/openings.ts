// Board openness: what a board offers the next player, whatever their rack. Each anchor (a hook, a lone vowel or
// consonant, a pair of tiles) is scored with each square that a word could reach from it, by premium and distance.
// `scripts/training/learn-weights.ts` learns the weights.
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { ALL_LETTERS, firstLetter } from '../../../words/word-graph.ts';
import { anchors, findAnchors } from '../movegen/anchors.ts';
import { BLANK_TILE, CELLS, LETTER, type Cells, type GeneratorConfig, type Rack } from '../movegen/cells.ts';
import { isVowel } from './leaves.ts';

/** The distances of `crossWord` are all 0: it is the points already in the word that a hook changes. */
const ANCHOR_KINDS = { hook: 0, vowel: 1, consonant: 2, pair: 3, crossWord: 4 } as const;
/** Plain, double and triple letter, double and triple word. */
const PREMIUMS = 5;
const DISTANCES = RACK_SIZE + 1;

export const OPENING_WEIGHTS = Object.keys(ANCHOR_KINDS).length * PREMIUMS * DISTANCES;

const { tiles, crossChecks, crossLengths, crossScores } = anchors;

/** By cell: the chance that a rack can put a tile there. */
const chances = new Float64Array(CELLS);

/** Visits each feature of a board: the index of its weight, and its amount. */
export function forEachOpening(
  config: GeneratorConfig,
  cells: Cells,
  unseen: Rack,
  visit: (weight: number, amount: number) => void,
): void {
  findAnchors(config, cells, ALL_LETTERS);
  fillChances(unseen);

  const addFeature = (kind: number, cell: number, distance: number, amount: number): void => {
    const multiplier = config.wordMultipliers[cell] ?? 1;
    const premium = multiplier > 1 ? 1 + multiplier : (config.letterMultipliers[cell] ?? 1) - 1;
    visit((kind * PREMIUMS + premium) * DISTANCES + distance, amount);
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

function fillChances(unseen: Rack): void {
  const counts = new Uint8Array(BLANK_TILE + 1);
  for (const tile of unseen) counts[tile] = (counts[tile] ?? 0) + 1;
  for (let cell = 0; cell < CELLS; cell++) {
    const letters = tiles[cell] === 0 ? (crossChecks[cell] ?? 0) : 0;
    chances[cell] = letters === 0 ? 0 : 1;
    if (letters === 0 || letters === ALL_LETTERS) continue;
    let fitting = counts[BLANK_TILE] ?? 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) fitting += counts[firstLetter(rest)] ?? 0;
    chances[cell] = 1 - (1 - fitting / unseen.length) ** RACK_SIZE;
  }
}

/** In points, and good only for comparing the boards that one turn can leave. */
export function openingsValue(weights: readonly number[], config: GeneratorConfig, cells: Cells, unseen: Rack): number {
  let total = 0;
  forEachOpening(config, cells, unseen, (weight, amount) => (total += (weights[weight] ?? 0) * amount));
  return total;
}
