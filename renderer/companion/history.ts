import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import bananagrams, { titleWithWay } from '../bananagrams/history/history.ts';
import { winFigures } from '../history/wording.ts';
import type { Figure, GameHistory } from '../table/game-page.ts';
import RoundsReplay from './RoundsReplay.svelte';

export default {
  Replay: RoundsReplay,
  modes: {
    rivals: 'Bananagrams with real tiles',
    alone: 'Solitaire with real tiles',
    together: 'Cooperative with real tiles',
  },
  listedAfter: 'bananagrams',
  measures: bananagrams.measures,
  describeVariety: (variety) => (variety === 'any' ? 'Bananagrams' : `Solitaire, ${variety} real tiles`),
  titleOf: (listing) => titleWithWay('Bananagrams companion', listing),
  figures(totals) {
    const rounds: Figure[] = totals.company === 'alone' ? [] : [['Rounds won', `${totals.score} of ${totals.turns}`]];
    return [['Evenings', totals.games], ...winFigures(totals), ...rounds];
  },
} satisfies GameHistory<Companion>;
