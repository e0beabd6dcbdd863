import { expect, test } from 'vitest';
import { isDate, streakOf, weekOf } from './days.ts';

test.each(['2027-02-29', '2027-13-01', '2027-1-1', '0000-01-01', 'today', ''])('"%s" is no date', (text) => {
  expect(isDate(text)).toBe(false);
});

test.each([
  { solved: [], days: 0, best: 0 },
  { solved: ['2028-03-01', '2028-02-28', '2028-02-29'], days: 3, best: 3 },
  { solved: ['2028-02-28', '2028-02-29'], days: 2, best: 2 },
  { solved: ['2028-02-27', '2028-02-28'], days: 0, best: 2 },
  { solved: ['2027-12-31', '2028-01-01', '2028-03-01'], days: 1, best: 2 },
])('on 1 March 2028, $solved is a streak of $days, and $best at best', ({ solved, days, best }) => {
  expect(streakOf(solved, '2028-03-01')).toEqual({ days, best });
});

test('weeks are counted back from today', () => {
  const ends = (date: string) => [0, 6].map((day) => weekOf(date, '2027-01-03')[day]);
  expect(ends('2026-12-28')).toEqual(['2026-12-28', '2027-01-03']);
  expect(ends('2026-12-27')).toEqual(['2026-12-21', '2026-12-27']);
});
