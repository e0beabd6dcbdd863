import { sum } from '../base/lists.ts';
import type { Face } from '../words/alphabet.ts';
import { valueOf, type TileSet } from '../words/tile-sets.ts';
import { premiumAt, rackFace, type Placement } from './board.ts';
import { BONUS, RACK_SIZE } from './constants.ts';
import type { Equipment, PlacedTile, Score, ScoredWord } from './model.ts';
import type { PublicTurn } from './schemas.ts';
import type { Turn } from './state.ts';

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

export type AnyTurn = Turn | PublicTurn;

/** What a line of the score sheet adds to its player's score. */
export function pointsOf(turn: AnyTurn): number {
  if (turn.type === 'adjusted') return turn.points;
  if (!('verdict' in turn) || turn.verdict?.good === false) return 0;
  return (turn.type === 'played' ? turn.score.total : turn.points) + (turn.verdict?.points ?? 0);
}
