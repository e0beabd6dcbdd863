import type { Scrabble } from '../../../shared/scrabble/game.ts';
import { formatMean, resultFigures } from '../../history/wording.ts';
import { t } from '../../locale/messages.ts';
import type { GameHistory } from '../../table/game-page.ts';
import BoardReplay from './BoardReplay.svelte';

/** By the variety of a record: with whom it was set, and in which way. */
const VARIETIES: Partial<Record<string, string>> = {
  short: t('Short Scrabble'),
  handicap: t('Scrabble with a handicap'),
  'short-handicap': t('Short Scrabble with a handicap'),
  solo: t('Scrabble alone'),
  'solo-short': t('Short Scrabble alone'),
  'solo-handicap': t('Scrabble alone, with a handicap'),
  'solo-short-handicap': t('Short Scrabble alone, with a handicap'),
};

function describeVariety(variety: string): string {
  return VARIETIES[variety.replace(/^(rivals|any)-/, '')] ?? 'Scrabble';
}

export default {
  Replay: BoardReplay,
  modes: { rivals: 'Scrabble', alone: t('Scrabble alone') },
  measures: { score: t('Best games'), play: t('Best plays'), word: t('Longest words') },
  describeVariety,
  titleOf: ({ source, way }) =>
    source?.title || (way ? describeVariety(way) : source ? t('Scrabble record') : undefined),
  figures: (totals) => [
    ...resultFigures(totals),
    [t('Average score'), formatMean(totals.score, totals.games)],
    [t('Average turn'), formatMean(totals.turnPoints, totals.turns, 1)],
    [t('All seven tiles'), totals.bonuses],
  ],
} satisfies GameHistory<Scrabble>;
