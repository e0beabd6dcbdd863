// What the tiles kept on a rack are worth, in points on later turns: a weight for each tile, one for each pair of
// tiles, and one for the mix of vowels and consonants. `scripts/training/learn-weights.ts` learns the weights.
import { range, sum } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { VOWELS, type Alphabet } from '../../../words/alphabet.ts';
import { alphabetOf, type TileSet } from '../../../words/tile-sets.ts';
import { countBits } from '../../../words/word-graph.ts';
import { BLANK_TILE, type Rack } from '../movegen/cells.ts';

/** A kind of tile is 0 for a blank, and else its place in the alphabet from 1. */
export interface LeaveTable {
  readonly tiles: readonly number[];
  /** By the higher kind, then the lower. */
  readonly pairs: readonly (readonly number[])[];
  /** By vowels, then consonants. */
  readonly shapes: readonly (readonly number[])[];
}

export function kindOf(tile: number): number {
  return tile === BLANK_TILE ? 0 : tile + 1;
}

export function isVowel(alphabet: Alphabet, tile: number): boolean {
  return tile !== BLANK_TILE && VOWELS.has(alphabet[tile] ?? '');
}

export function pairWeight({ pairs }: LeaveTable, kind: number, other: number): number {
  return pairs[Math.max(kind, other)]?.[Math.min(kind, other)] ?? 0;
}

const LEAVES = 1 << RACK_SIZE;
const sums = new Float64Array(LEAVES);
const pairSums = new Float64Array(LEAVES);
const vowels = new Uint8Array(LEAVES);
const consonants = new Uint8Array(LEAVES);

/** Fills `worth` for every part of a rack. Each is built on the part that lacks its last tile. */
export function fillLeaveValues(table: LeaveTable, alphabet: Alphabet, rack: Rack, worth: Float64Array): void {
  worth[0] = 0;
  for (const [slot, tile] of rack.entries()) {
    const kind = kindOf(tile);
    pairSums[0] = table.tiles[kind] ?? 0;
    for (let earlier = 0; earlier < slot; earlier++) {
      const pair = pairWeight(table, kind, kindOf(rack[earlier] ?? 0));
      for (let part = 0; part < 1 << earlier; part++) pairSums[part | (1 << earlier)] = (pairSums[part] ?? 0) + pair;
    }

    const vowel = Number(isVowel(alphabet, tile));
    const consonant = tile === BLANK_TILE ? 0 : 1 - vowel;
    for (let part = 0; part < 1 << slot; part++) {
      const larger = part | (1 << slot);
      const sum = (sums[larger] = (sums[part] ?? 0) + (pairSums[part] ?? 0));
      const vowelCount = (vowels[larger] = (vowels[part] ?? 0) + vowel);
      const consonantCount = (consonants[larger] = (consonants[part] ?? 0) + consonant);
      worth[larger] = sum + (table.shapes[vowelCount]?.[consonantCount] ?? 0);
    }
  }
}

// Leaves are learnt for an average bag. This corrects them for the tiles that are really left: with both blanks still
// to come it pays to draw more, and with a bag full of vowels it pays to keep consonants.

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
