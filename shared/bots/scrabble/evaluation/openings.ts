// What a board offers the next player, whatever their rack. Each way in (a hook, a lone vowel, a lone consonant, a
// pair of tiles) is weighed with each square that a word could reach from it, by that square's premium and distance.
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

const { tiles, allowed, crossTiles, crossPoints } = anchors;

/** By cell: the chance that a rack can put a tile there. */
const chances = new Float64Array(CELLS);

/** Visits each weight that applies to a board, with how much of it. */
export function forEachOpening(
  kit: GeneratorConfig,
  cells: Cells,
  unseen: Rack,
  visit: (weight: number, amount: number) => void,
): void {
  findAnchors(kit, cells, ALL_LETTERS);
  fillChances(unseen);

  const note = (way: number, cell: number, distance: number, amount: number): void => {
    const wordTimes = kit.wordTimes[cell] ?? 1;
    const premium = wordTimes > 1 ? 1 + wordTimes : (kit.letterTimes[cell] ?? 1) - 1;
    visit((way * PREMIUMS + premium) * DISTANCES + distance, amount);
  };
  const reach = (way: number, from: number, side: number, chance: number): void => {
    for (let distance = 1; distance < DISTANCES; distance++) {
      const cell = from + side * distance;
      chance *= chances[cell] ?? 0;
      if (chance === 0 || tiles[cell + side] !== 0) return;
      note(way, cell, distance, chance);
    }
  };
  const reachBothWays = (way: number, first: number, last: number, chance: number): void => {
    reach(way, first, -1, chance);
    reach(way, last, 1, chance);
  };

  for (let cell = 1; cell < CELLS - 2; cell++) {
    const tile = tiles[cell] ?? 0;
    if (tiles[cell - 1] !== 0) continue;
    if (tile === 0) {
      if (crossTiles[cell] === 0 || tiles[cell + 1] !== 0) continue;
      const chance = chances[cell] ?? 0;
      note(ANCHOR_KINDS.hook, cell, 0, chance);
      note(ANCHOR_KINDS.crossWord, cell, 0, (chance * (crossPoints[cell] ?? 0)) / RACK_SIZE);
      reachBothWays(ANCHOR_KINDS.hook, cell, cell, chance);
    } else if (tiles[cell + 1] === 0) {
      reachBothWays(
        isVowel(kit.graph.alphabet, tile & LETTER) ? ANCHOR_KINDS.vowel : ANCHOR_KINDS.consonant,
        cell,
        cell,
        1,
      );
    } else if (tiles[cell + 2] === 0) {
      reachBothWays(ANCHOR_KINDS.pair, cell, cell + 1, 1);
    }
  }
}

function fillChances(unseen: Rack): void {
  const counts = new Uint8Array(BLANK_TILE + 1);
  for (const tile of unseen) counts[tile] = (counts[tile] ?? 0) + 1;
  for (let cell = 0; cell < CELLS; cell++) {
    const letters = tiles[cell] === 0 ? (allowed[cell] ?? 0) : 0;
    chances[cell] = letters === 0 ? 0 : 1;
    if (letters === 0 || letters === ALL_LETTERS) continue;
    let fitting = counts[BLANK_TILE] ?? 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) fitting += counts[firstLetter(rest)] ?? 0;
    chances[cell] = 1 - (1 - fitting / unseen.length) ** RACK_SIZE;
  }
}

/** In points, and good only for comparing the boards that one turn can leave. */
export function openingsValue(weights: readonly number[], kit: GeneratorConfig, cells: Cells, unseen: Rack): number {
  let total = 0;
  forEachOpening(kit, cells, unseen, (weight, amount) => (total += (weights[weight] ?? 0) * amount));
  return total;
}
