import type { RecordEntry } from '../../core/stats.ts';
import { isFinishedSolitaire, type Round } from './state.ts';

/** Real tiles are slower than a screen's, so their records have contests of their own. */
export function solitaireRecords(round: Round): RecordEntry[] {
  const [seat] = round.winners;
  if (seat === undefined || !isFinishedSolitaire(round)) return [];
  return Object.entries({ time: round.elapsed, words: round.wordCount }).flatMap(([measure, value]) =>
    value === null ? [] : [{ seat, contest: categoryName(round.bunchSize, measure), value, best: 'lowest' }],
  );
}

export function categoryName(bunchSize: number, measure: string): string {
  return `companion/${bunchSize}/${measure}`;
}
