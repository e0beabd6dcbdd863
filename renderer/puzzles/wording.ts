import { FULL_MARKS, MAX_TRIES, type PuzzleKind } from '../../shared/puzzles/constants.ts';
import type { PuzzleResult } from '../../shared/puzzles/schemas.ts';
import { locale } from '../locale/language.ts';
import { plural, t } from '../locale/messages.ts';
import { formatClock } from '../ui/format.ts';

export const PUZZLES: Readonly<Record<PuzzleKind, { title: string; task: string }>> = {
  scrabble: { title: t('Top score'), task: t('Find the best play on a Scrabble board.') },
  bananagrams: { title: t('All 21'), task: t('Make one crossword of 21 Bananagrams tiles.') },
};

/** A date is the host's, and reads the same in every time zone. */
function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  return (date) => format.format(Date.parse(date));
}

export const longDate = dateFormat({ dateStyle: 'full' });
export const shortDate = dateFormat({ dateStyle: 'medium' });
export const weekday = dateFormat({ weekday: 'short' });
export const dayOfMonth = dateFormat({ day: 'numeric' });

export function praise({ solved, marks, hints }: PuzzleResult): string {
  if (!solved) return marks.length === MAX_TRIES ? t('Out of tries') : t('Not this time');
  if (marks.length === MAX_TRIES) return t('Phew!');
  if (hints > 0) return t('Solved!');
  return marks.length === 1 ? t('Perfect!') : t('Splendid!');
}

/** "2 tries · 1 hint · 4:05". */
export function describeResult({ solved, marks, hints, seconds }: PuzzleResult): string {
  const tries = marks.length === 1 ? t('First try') : t('{number} tries', { number: marks.length });
  return [
    solved ? tries : t('Not solved'),
    ...(hints > 0 ? [plural(hints, '{count} hint', '{count} hints')] : []),
    ...(seconds === null ? [] : [formatClock(seconds * 1000)]),
  ].join(' · ');
}

/** For a message to a friend. It has no letter, square or score of the puzzle. */
export function sharedText(kind: PuzzleKind, date: string, result: PuzzleResult, streak: number): string {
  const row = (mark: number): string =>
    (mark === FULL_MARKS ? '🟩' : '🟨').repeat(mark) + '⬜'.repeat(FULL_MARKS - mark);
  return [
    `Tilehouse ${PUZZLES[kind].title}, ${shortDate(date)}`,
    describeResult(result),
    ...result.marks.map(row),
    ...(streak > 1 ? [`🔥 ${plural(streak, '{count}-day streak', '{count}-day streak')}`] : []),
  ].join('\n');
}
