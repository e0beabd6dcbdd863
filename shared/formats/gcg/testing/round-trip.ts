import { expect } from 'vitest';
import type { View } from '../../../scrabble/scorekeeper/schemas.ts';
import type { Language } from '../../../words/alphabet.ts';
import type { ExportedGame } from '../export.ts';
import { replayGcg } from '../replay.ts';
import { readAsOthersDo } from './other-readers.ts';
import { importedView } from './samples.ts';

/**
 * Checks an export from both sides, and gives it as we open it. Our two readers must find the table's scores. Other
 * programs must find nothing wrong, unless the export owned to an obstacle.
 */
export function readBack(
  { text, obstacles }: ExportedGame,
  scores: readonly number[],
  language: Language = 'english',
): View {
  expect(replayGcg(text, 'english'), text).toMatchObject({ value: { scores } });
  const opened = importedView(text);
  expect([opened.scores, opened.source?.slips], text).toEqual([scores, []]);

  const { badLines, badMoves } = readAsOthersDo(text, language);
  if (obstacles.length === 0) expect([...badLines, ...badMoves], text).toEqual([]);
  if (obstacles.every((obstacle) => obstacle === 'plays-on' || obstacle === 'late-exchange')) {
    expect(badLines, text).toEqual([]);
  }
  return opened;
}
