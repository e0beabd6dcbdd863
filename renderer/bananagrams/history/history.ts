import { WAYS } from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import type { GameListing } from '../../../shared/protocol/history.ts';
import { formatMean, resultFigures } from '../../history/wording.ts';
import { t } from '../../locale/messages.ts';
import type { GameHistory } from '../../table/game-page.ts';
import { titleWithWay } from '../common/wording.ts';
import GridsReplay from './GridsReplay.svelte';

export default {
  Replay: GridsReplay,
  modes: { rivals: 'Bananagrams', alone: t('Bananagrams Solitaire'), together: t('Cooperative Bananagrams') },
  measures: { word: t('Longest words'), time: t('Best times'), words: t('Fewest words') },
  describeVariety: (variety) => (variety === 'any' ? 'Bananagrams' : t('Solitaire, {tiles} tiles', { tiles: variety })),
  titleOf: (listing) => titleOfPast('Bananagrams', listing),
  figures: (totals) => [...resultFigures(totals), [t('Tiles a game'), formatMean(totals.score, totals.games)]],
} satisfies GameHistory<Bananagrams>;

export function titleOfPast(title: string, { way }: GameListing): string | undefined {
  const known = WAYS.find((other) => other === way);
  return known && titleWithWay(title, known);
}
