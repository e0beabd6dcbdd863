// Leave values: what the tiles kept on a rack are worth, in points on later turns. There is a weight for each tile, one
// for each pair of tiles, and one for the mix of vowels and consonants.
// `scripts/training/learn-weights.ts` learns the weights.
import { sum } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { VOWELS, type Alphabet } from '../../../words/alphabet.ts';
import type { TileSet } from '../../../words/tile-sets.ts';
import { countBits } from '../../../words/word-graph.ts';
import { BLANK_TILE, fullMask, rackPoints, type GeneratorConfig, type Rack } from '../movegen/cells.ts';
import { leaveMaskOf, scoreOf, type PlayList } from '../movegen/play-list.ts';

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

/** Fills `leaveValues` for every leave of a rack, by mask. Each is built on the leave that lacks its last tile. */
export function fillLeaveValues(table: LeaveTable, alphabet: Alphabet, rack: Rack, leaveValues: Float64Array): void {
  leaveValues[0] = 0;
  for (const [slot, tile] of rack.entries()) {
    const kind = kindOf(tile);
    pairSums[0] = table.tiles[kind] ?? 0;
    for (let earlier = 0; earlier < slot; earlier++) {
      const pair = pairWeight(table, kind, kindOf(rack[earlier] ?? 0));
      for (let mask = 0; mask < 1 << earlier; mask++) pairSums[mask | (1 << earlier)] = (pairSums[mask] ?? 0) + pair;
    }

    const vowel = Number(isVowel(alphabet, tile));
    const consonant = tile === BLANK_TILE ? 0 : 1 - vowel;
    for (let mask = 0; mask < 1 << slot; mask++) {
      const larger = mask | (1 << slot);
      const sum = (sums[larger] = (sums[mask] ?? 0) + (pairSums[mask] ?? 0));
      const vowelCount = (vowels[larger] = (vowels[mask] ?? 0) + vowel);
      const consonantCount = (consonants[larger] = (consonants[mask] ?? 0) + consonant);
      leaveValues[larger] = sum + (table.shapes[vowelCount]?.[consonantCount] ?? 0);
    }
  }
}

// Leave values are learnt for an average bag, and are then adjusted for the tiles that are really left: with both
// blanks still to come it pays to draw more, and with a bag full of vowels it pays to keep consonants.

/** How much better than usual each tile drawn will be: in itself, and with each kind of tile that was kept. */
export interface BagAdjustment {
  readonly alone: number;
  readonly withKept: readonly number[];
}

/** The part of a pair's weight, and the points for one vowel too many, that show in the next turn of self-play. */
const PAIR_FACTOR = 0.85;
const VOWEL_IMBALANCE_COST = 0.85;

export function bagAdjustmentFor(table: LeaveTable, { letters, blanks }: TileSet, unseen: Rack): BagAdjustment {
  const counts = [blanks, ...letters.map(({ count }) => count)];
  const total = sum(counts);
  const surplus = counts.map((count) => -count / total);
  for (const tile of unseen) surplus[kindOf(tile)] = (surplus[kindOf(tile)] ?? 0) + 1 / unseen.length;

  const vowelSigns = [0, ...letters.map(({ face }) => (VOWELS.has(face) ? 1 : -1))];
  const vowels = sum(surplus.filter((_, kind) => vowelSigns[kind] === 1));
  const withKept = vowelSigns.map((sign) => -VOWEL_IMBALANCE_COST * vowels * sign);
  let alone = 0;
  for (let kind = 0; kind < surplus.length; kind++) {
    const more = surplus[kind] ?? 0;
    const pairs = table.pairs[kind] ?? [];
    alone += more * (table.tiles[kind] ?? 0);
    // Each pair is stored once, and counts both ways round.
    let withLower = more * (pairs[kind] ?? 0);
    for (let lower = 0; lower < kind; lower++) {
      const weight = pairs[lower] ?? 0;
      withKept[lower] = (withKept[lower] ?? 0) + PAIR_FACTOR * more * weight;
      withLower += (surplus[lower] ?? 0) * weight;
    }
    withKept[kind] = (withKept[kind] ?? 0) + PAIR_FACTOR * withLower;
  }
  return { alone, withKept };
}

const perDraw = new Float64Array(LEAVES);

export function addBagAdjustment(
  { alone, withKept }: BagAdjustment,
  rack: Rack,
  bagSize: number,
  leaveValues: Float64Array,
): void {
  perDraw[0] = alone;
  for (const [slot, tile] of rack.entries()) {
    const more = withKept[kindOf(tile)] ?? 0;
    for (let mask = 0; mask < 1 << slot; mask++) perDraw[mask | (1 << slot)] = (perDraw[mask] ?? 0) + more;
  }
  for (let mask = 0; mask < 1 << rack.length; mask++) {
    leaveValues[mask] =
      (leaveValues[mask] ?? 0) + Math.min(bagSize, RACK_SIZE - countBits(mask)) * (perDraw[mask] ?? 0);
  }
}

// Once the bag is empty nothing more is drawn, so a leave is good if it can be played off, best of all in one turn. The
// plays already listed show whether it can.

/** A later play may lose its place on the board, so only this much of its score is counted on. */
const LATER_PLAY_DISCOUNT = 0.7;
/** An opponent's turn is taken to score this much more than the face value of their tiles. */
const PREMIUMS_A_TURN = 8;
/** By the number of tiles that the opponents hold: the chance that the game ends before the next turn. */
const CHANCE_OF_ENDING = [1, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1, 0.05];

/** By rack mask: the best score of a play of just those tiles, or -1. */
const bestScores = new Int32Array(LEAVES);
const firstOfEquals = new Uint8Array(LEAVES);
const points = new Int32Array(LEAVES);

export function fillEndgameLeaveValues(
  config: GeneratorConfig,
  rack: Rack,
  unseen: Rack,
  plays: PlayList,
  leaveValues: Float64Array,
): void {
  const whole = fullMask(rack);
  tabulateLeaves(rack, config.tileValues);
  bestScores.fill(-1);
  for (let play = 0; play < plays.count; play++) {
    const laid = whole ^ leaveMaskOf(plays, play);
    bestScores[laid] = Math.max(bestScores[laid] ?? 0, scoreOf(plays, play));
  }

  const theirPoints = rackPoints(config, unseen);
  const ending = CHANCE_OF_ENDING[unseen.length] ?? 0;
  const theirTurn = PREMIUMS_A_TURN + theirPoints;
  // To go out later catches about half of what the opponents hold now.
  leaveValues[0] = theirPoints;
  for (let kept = 1; kept <= whole; kept++) {
    // Tiles left at the end count twice in the spread: against their holder, and for whoever went out.
    const stuckLoss = -2 * (points[kept] ?? 0);
    let playingOn = stuckLoss - theirTurn;
    for (let laid = kept; laid > 0; laid = (laid - 1) & kept) {
      const score = bestScores[firstOfEquals[laid] ?? 0] ?? -1;
      if (score >= 0) playingOn = Math.max(playingOn, LATER_PLAY_DISCOUNT * score + (leaveValues[kept ^ laid] ?? 0));
    }
    leaveValues[kept] = ending * stuckLoss + (1 - ending) * playingOn - theirTurn;
  }
  leaveValues[0] = 2 * theirPoints;
}

/** The generator lays the first of equal tiles, so each mask maps to the mask of the same tiles that it would lay. */
function tabulateLeaves(rack: Rack, tileValues: Int32Array): void {
  for (const [slot, tile] of rack.entries()) {
    const equals = rack.reduce((slots, other, at) => (other === tile ? slots | (1 << at) : slots), 0);
    for (let mask = 0; mask < 1 << slot; mask++) {
      const taken = firstOfEquals[mask] ?? 0;
      const free = equals & ~taken;
      firstOfEquals[mask | (1 << slot)] = taken | (free & -free);
      points[mask | (1 << slot)] = (points[mask] ?? 0) + (tileValues[tile] ?? 0);
    }
  }
}
