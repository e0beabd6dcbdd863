import type { Scrabble } from '../../../shared/scrabble/game.ts';
import { formatMean, resultFigures } from '../../history/wording.ts';
import type { GameHistory } from '../../table/game-page.ts';
import BoardReplay from './BoardReplay.svelte';

/** By the variety of a record: with whom it was set, and in which way. */
const VARIETIES: Partial<Record<string, string>> = {
  short: 'Short Scrabble',
  handicap: 'Scrabble with a handicap',
  'short-handicap': 'Short Scrabble with a handicap',
  solo: 'Scrabble alone',
  'solo-short': 'Short Scrabble alone',
  'solo-handicap': 'Scrabble alone, with a handicap',
  'solo-short-handicap': 'Short Scrabble alone, with a handicap',
};

function describeVariety(variety: string): string {
  return VARIETIES[variety.replace(/^(rivals|any)-/, '')] ?? 'Scrabble';
}

export default {
  Replay: BoardReplay,
  modes: { rivals: 'Scrabble', alone: 'Scrabble alone' },
  measures: { score: 'Best games', play: 'Best plays', word: 'Longest words' },
  describeVariety,
  titleOf: ({ source, way }) => source?.title || (way ? describeVariety(way) : source ? 'Scrabble record' : undefined),
  figures: (totals) => [
    ...resultFigures(totals),
    ['Average score', formatMean(totals.score, totals.games)],
    ['Average turn', formatMean(totals.turnPoints, totals.turns, 1)],
    ['All seven tiles', totals.bonuses],
  ],
} satisfies GameHistory<Scrabble>;
