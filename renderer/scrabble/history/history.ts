import type { Scrabble } from '../../../shared/scrabble/game.ts';
import { formatMean, resultFigures } from '../../history/wording.ts';
import type { GameHistory } from '../../table/game-page.ts';
import BoardReplay from './BoardReplay.svelte';

export default {
  Replay: BoardReplay,
  modes: { rivals: 'Scrabble', alone: 'Scrabble alone' },
  measures: { score: 'Best games', play: 'Best plays', word: 'Longest words' },
  describeVariety: (variety) => (variety === 'solo' ? 'Scrabble alone' : 'Scrabble'),
  titleOf: ({ source }) => (source ? source.title || 'Scrabble record' : undefined),
  figures: (totals) => [
    ...resultFigures(totals),
    ['Average score', formatMean(totals.score, totals.games)],
    ['Average turn', formatMean(totals.turnPoints, totals.turns, 1)],
    ['All seven tiles', totals.bonuses],
  ],
} satisfies GameHistory<Scrabble>;
