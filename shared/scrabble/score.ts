import { sum } from '../base/lists.ts';
import type { Face } from '../words/alphabet.ts';
import { valueOf, type TileSet } from '../words/tile-sets.ts';
import { premiumAt, RACK_SIZE, rackFace, type Layout, type PlacedTile } from './board.ts';
import type { Placement } from './placement.ts';

/** For placing all seven tiles. */
export const BONUS = 50;

export interface Equipment {
  readonly layout: Layout;
  readonly tileSet: TileSet;
}

export interface ScoredWord {
  readonly faces: readonly Face[];
  /** Each tile's worth, after its letter premium. */
  readonly points: readonly number[];
  /** The word premiums, multiplied together. */
  readonly times: number;
  readonly score: number;
}

export interface Score {
  readonly words: readonly ScoredWord[];
  readonly bonus: number;
  readonly total: number;
}

export function scorePlay({ layout, tileSet }: Equipment, { tiles, words }: Placement): Score {
  // A premium counts only on the turn it is covered.
  const factor = (tile: PlacedTile, of: 'letter' | 'word'): number => {
    const premium = tiles.includes(tile) ? premiumAt(layout, tile) : undefined;
    return premium?.of === of ? premium.times : 1;
  };

  const scored = words.map((word): ScoredWord => {
    const points = word.map((tile) => valueOf(tileSet, rackFace(tile)) * factor(tile, 'letter'));
    const times = word.reduce((product, tile) => product * factor(tile, 'word'), 1);
    return { faces: word.map(({ face }) => face), points, times, score: sum(points) * times };
  });
  const bonus = tiles.length === RACK_SIZE ? BONUS : 0;
  return { words: scored, bonus, total: sum(scored.map(({ score }) => score)) + bonus };
}

export function rackValue(tileSet: TileSet, rack: readonly Face[]): number {
  return sum(rack.map((face) => valueOf(tileSet, face)));
}
