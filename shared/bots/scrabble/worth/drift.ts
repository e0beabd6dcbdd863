// Leaves are learnt for an average bag. This corrects them for the tiles that are really left: with both blanks still
// to come it pays to draw more, and with a bag full of vowels it pays to keep consonants.
import { range, sum } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { alphabetOf, type TileSet } from '../../../words/tile-sets.ts';
import { countBits } from '../../../words/word-graph.ts';
import type { Rack } from '../plays/cells.ts';
import { isVowel, kindOf, pairWeight, type LeaveTable } from './leaves.ts';

/** How much better than usual each tile drawn will be: in itself, and with each kind of tile that was kept. */
export interface BagAdjustment {
  readonly alone: number;
  readonly withKept: readonly number[];
}

/** The part of a pair's weight, and the points for one vowel too many, that show in the next turn of self-play. */
const PAIRING = 0.85;
const IMBALANCE = 0.85;

export function bagAdjustmentFor(table: LeaveTable, tileSet: TileSet, unseen: Rack): BagAdjustment {
  const alphabet = alphabetOf(tileSet);
  const counts = [tileSet.blanks, ...tileSet.letters.map(({ count }) => count)];
  const total = sum(counts);
  const surplus = counts.map((count) => -count / total);
  for (const tile of unseen) surplus[kindOf(tile)] = (surplus[kindOf(tile)] ?? 0) + 1 / unseen.length;

  const expected = (weightOf: (kind: number) => number): number =>
    sum(surplus.map((more, kind) => more * weightOf(kind)));
  const vowels = expected((kind) => Number(kind > 0 && isVowel(alphabet, kind - 1)));
  const leaning = (kind: number): number => (kind === 0 ? 0 : isVowel(alphabet, kind - 1) ? 1 : -1);
  return {
    alone: expected((kind) => table.tiles[kind] ?? 0),
    withKept: range(counts.length).map(
      (kept) => PAIRING * expected((kind) => pairWeight(table, kept, kind)) - IMBALANCE * vowels * leaning(kept),
    ),
  };
}

const perDraw = new Float64Array(1 << RACK_SIZE);

export function addBagAdjustment(
  { alone, withKept }: BagAdjustment,
  rack: Rack,
  bagSize: number,
  worth: Float64Array,
): void {
  perDraw[0] = alone;
  for (const [slot, tile] of rack.entries()) {
    const more = withKept[kindOf(tile)] ?? 0;
    for (let part = 0; part < 1 << slot; part++) perDraw[part | (1 << slot)] = (perDraw[part] ?? 0) + more;
  }
  for (let part = 0; part < 1 << rack.length; part++) {
    worth[part] = (worth[part] ?? 0) + Math.min(bagSize, RACK_SIZE - countBits(part)) * (perDraw[part] ?? 0);
  }
}
