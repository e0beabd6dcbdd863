import type { TableId } from '../../shared/protocol/views.ts';
import { act, bananagramsOn, bananagramsOptions } from './bananagrams-moves.ts';
import type { HistoryBuilder } from './history.ts';

/** Ann moves all 144 tiles of a Cooperative game so many times, which makes the longest events that there are. */
export function shuffleTiles(club: HistoryBuilder, times: number): TableId {
  const table = club.start('bananagrams', ['Ann', 'Bo'], bananagramsOptions({ way: 'cooperative' }));
  const ann = club.client('Ann');
  const { hand } = bananagramsOn(ann).layout!;
  if (hand.length !== 144) throw new Error(`Ann has ${hand.length} tiles`);
  for (let time = 0; time < times; time++) {
    const tiles = hand.map(({ id }, at) => ({
      tile: id,
      to: { row: 2 * Math.floor(at / 12), col: 2 * (at % 12) + (time % 2) },
    }));
    ann.must(act(ann, { type: 'move', tiles }));
  }
  return table;
}
