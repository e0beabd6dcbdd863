import { WAYS } from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import type { GameListing } from '../../../shared/protocol/history.ts';
import { formatMean, resultFigures } from '../../history/wording.ts';
import type { GameHistory } from '../../table/game-page.ts';
import { WAY_NAMES } from '../common/wording.ts';
import GridsReplay from './GridsReplay.svelte';

export default {
  Replay: GridsReplay,
  modes: { rivals: 'Bananagrams', alone: 'Bananagrams Solitaire', together: 'Cooperative Bananagrams' },
  measures: { word: 'Longest words', time: 'Best times', words: 'Fewest words' },
  describeVariety: (variety) => (variety === 'any' ? 'Bananagrams' : `Solitaire, ${variety} tiles`),
  titleOf: (listing) => titleWithWay('Bananagrams', listing),
  figures: (totals) => [...resultFigures(totals), ['Tiles a game', formatMean(totals.score, totals.games)]],
} satisfies GameHistory<Bananagrams>;

export function titleWithWay(title: string, { way }: GameListing): string | undefined {
  const known = WAYS.find((other) => other === way);
  return known && `${title}: ${WAY_NAMES[known].title}`;
}
