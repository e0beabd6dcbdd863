import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import bananagrams, { titleOfPast } from '../bananagrams/history/history.ts';
import { winFigures } from '../history/wording.ts';
import { t } from '../locale/messages.ts';
import type { Figure, GameHistory } from '../table/game-page.ts';
import RoundsReplay from './RoundsReplay.svelte';

export default {
  Replay: RoundsReplay,
  modes: {
    rivals: t('Bananagrams with real tiles'),
    alone: t('Solitaire with real tiles'),
    together: t('Cooperative with real tiles'),
  },
  listedAfter: 'bananagrams',
  measures: bananagrams.measures,
  describeVariety: (tiles) => t('Solitaire, {tiles} real tiles', { tiles }),
  titleOf: (listing) => titleOfPast(t('Bananagrams companion'), listing),
  figures(totals) {
    const rounds: Figure[] =
      totals.company === 'alone'
        ? []
        : [[t('Rounds won'), t('{won} of {played}', { won: totals.score, played: totals.turns })]];
    return [[t('Evenings'), totals.games], ...winFigures(totals), ...rounds];
  },
} satisfies GameHistory<Companion>;
