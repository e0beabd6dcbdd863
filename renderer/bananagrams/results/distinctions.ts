import { WORD_CATEGORY } from '../../../shared/bananagrams/categories.ts';
import type { Outcome, View } from '../../../shared/bananagrams/schemas.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { bestOf, firstOf, recordBeaten, type Distinction, type RecordHolder } from '../../ending/distinction.ts';
import { plural, t } from '../../locale/messages.ts';
import { countTiles } from '../common/wording.ts';

/** The best thing that can truly be said of one player's game. */
export function distinctionOf(game: View, result: Outcome, seat: Seat, holder: RecordHolder): Distinction | undefined {
  if (game.rules.way === 'cooperative') return shareOf(result, seat);

  const grids = result.grids.map((grid, index) => ({ ...grid, seat: index }));
  const words = grids.flatMap(({ seat, longest, grid }) =>
    longest.map(({ tiles }) => ({
      seat,
      word: tiles.flatMap((id) => grid.find((tile) => tile.id === id)?.face ?? []),
    })),
  );
  const longest = bestOf(words, seat, ({ word }) => word.length);
  const ofLongest = longest && { word: longest.word, detail: countTiles(longest.word.length) };
  const { placed, wordCount, bad } = itemAt(grids, seat);
  const goodWords = wordCount - bad.length;
  const hasMostWords = bestOf(grids, seat, (grid) => grid.wordCount - grid.bad.length)?.beatsAll;
  const hasRivals = grids.length > 1;
  // The grid is only the last round's, and an earlier one may have had a longer word.
  const isWholeGame = game.rounds.length <= 1;
  const isRecord = longest && isWholeGame && recordBeaten(holder, WORD_CATEGORY, longest.word.length) !== undefined;

  return firstOf([
    isRecord && { title: t('Their longest word ever'), ...ofLongest },
    hasRivals && longest?.beatsAll && { title: t('Longest word of the game'), ...ofLongest },
    hasRivals &&
      hasMostWords && {
        title: t('The most words'),
        detail: plural(goodWords, '{count} good word', '{count} good words'),
      },
    longest && { title: isWholeGame ? t('Their longest word') : t('Longest word of the last round'), ...ofLongest },
    placed > 1 && { title: t('Joined {placed} tiles', { placed }) },
    { title: itemAt(game.players, seat).out ? t('Took a seat at the table') : t('Still in at the end') },
  ]);
}

/** The words of a shared grid are nobody's own, but its tiles are. */
function shareOf({ tilesLaid = [] }: Outcome, seat: Seat): Distinction {
  const shares = tilesLaid.map((count, seat) => ({ seat, count }));
  const share = bestOf(shares, seat, ({ count }) => count);
  if (!share?.count) return { title: t('One of the team') };
  return share.beatsAll && shares.length > 1
    ? { title: t('Laid the most tiles'), detail: countTiles(share.count) }
    : { title: plural(share.count, 'Laid {count} tile', 'Laid {count} tiles') };
}
