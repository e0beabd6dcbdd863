import type { ShownHint } from '../../../shared/bananagrams/advice.ts';
import { tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, TileId } from '../../../shared/bananagrams/model.ts';
import type { Square } from '../../../shared/grid/grid.ts';
import { plural, t } from '../../locale/messages.ts';
import { listed } from '../../ui/format.ts';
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
      return plural(
        advice.count,
        'There is room here for a word that uses {count} tile.',
        'There is room here for a word that uses {count} tiles.',
      );
    case 'start':
      return plural(
        advice.count,
        'Start with {face}, and lay {count} tile in all.',
        'Start with {face}, and lay {count} tiles in all.',
        { face: faceOf(layout, advice.tile) },
      );
    case 'move':
      return t('Try {words}.', { words: listed(advice.words) });
    case 'bad-word':
      return advice.word.tiles.length < shortestWord
        ? describeTooShort({ words: [advice.word], shortestWord })
        : t('{word} is not in the word list.', { word: advice.word.text });
    case 'dump':
      return t('No word turned up. Try dumping the {face}.', { face: faceOf(layout, advice.tile) });
    case 'ready':
      return t('Your grid is whole, and every word is good.');
    case 'none':
      return t('No word turned up. Try taking some of the grid apart.');
  }
}
