import type { ShownHint } from '../../../shared/bananagrams/advice.ts';
import { tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, TileId } from '../../../shared/bananagrams/model.ts';
import type { Square } from '../../../shared/grid/grid.ts';
import { counted, listed } from '../../ui/format.ts';
import { describeTooShort } from '../common/wording.ts';

const faceOf = (layout: Layout, tile: TileId): string => tilesOf(layout).find(({ id }) => id === tile)?.face ?? '';

/** The squares that a hint points out. */
export function hintSquares(advice: ShownHint, layout: Layout): (Square & { readonly face?: string })[] {
  switch (advice.kind) {
    case 'where':
      return [advice.square];
    case 'start':
      return [{ ...advice.square, face: faceOf(layout, advice.tile) }];
    case 'move':
      return advice.move.flatMap(({ tile, to }) => (to ? { ...to, face: faceOf(layout, tile) } : []));
    case 'bad-word':
      return layout.grid.filter(({ id }) => advice.word.tiles.includes(id));
    default:
      return [];
  }
}

/** The tiles that a hint asks the player to pick up. */
export function hintTiles(advice: ShownHint): TileId[] {
  if (advice.kind === 'move') return advice.move.map(({ tile }) => tile);
  return 'tile' in advice ? [advice.tile] : [];
}

export function describeAdvice(advice: ShownHint, layout: Layout, shortestWord: number): string {
  switch (advice.kind) {
    case 'where':
      return `There is room here for a word that uses ${counted(advice.count, 'tile')}.`;
    case 'start':
      return `Start with ${faceOf(layout, advice.tile)}, and lay ${counted(advice.count, 'tile')} in all.`;
    case 'move':
      return `Try ${listed(advice.words)}.`;
    case 'bad-word':
      return advice.word.tiles.length < shortestWord
        ? describeTooShort({ words: [advice.word], shortestWord })
        : `${advice.word.text} is not in the word list.`;
    case 'dump':
      return `No word turned up. Try dumping the ${faceOf(layout, advice.tile)}.`;
    case 'ready':
      return 'Your grid is whole, and every word is good.';
    case 'none':
      return 'No word turned up. Try taking some of the grid apart.';
  }
}
