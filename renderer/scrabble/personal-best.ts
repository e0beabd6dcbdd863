import { assistedCategory } from '../../shared/core/stats.ts';
import { RECORD_CATEGORIES } from '../../shared/scrabble/constants.ts';
import type { ScrabbleClient } from './shown.ts';

export interface ScoreToBeat {
  readonly assisted: boolean;
  /** As it stood at the start. */
  readonly best: number | undefined;
}

/** What a lone player has to beat. A hint or a voted word changes it to their best assisted score. */
export function scoreToBeat({ table, game }: ScrabbleClient): ScoreToBeat | undefined {
  const [seat, rival] = table.seats;
  if (!seat || rival || seat.computer !== null) return undefined;
  const assisted = game.hintsTaken.some((hints) => hints > 0) || table.votedWords.length > 0;
  const contest = assisted ? assistedCategory(RECORD_CATEGORIES.soloGame) : RECORD_CATEGORIES.soloGame;
  return { assisted, best: seat.bests.find((best) => best.contest === contest)?.value };
}
