import { expect, test } from 'vitest';
import { newClock, running } from '../../../shared/scrabble/scorekeeper/game-clock.ts';
import { parseTimeLeft, readingOf } from './reading.ts';

const MINUTE = 60_000;

test.each([
  { used: 5 * MINUTE, left: 15 * MINUTE, share: 0.75, penalty: 0 },
  { used: 20 * MINUTE, left: 0, share: 0, penalty: 0 },
  { used: 20 * MINUTE + 1, left: -1, share: 0, penalty: -10 },
  { used: 21 * MINUTE + 1, left: -MINUTE - 1, share: 0, penalty: -20 },
])('a 20-minute clock shows $left ms and $penalty points after $used ms', ({ used, ...shown }) => {
  const clock = running(newClock([{ kind: 'game', minutes: 20 }, { kind: 'off' }]), 0);
  expect(readingOf(clock, 0, used)).toMatchObject(shown);
  expect(readingOf(clock, 1, used)).toBeUndefined();
});

test('a turn limit runs down to nothing at no cost, and is whole for whoever waits', () => {
  const timer = { kind: 'turn', seconds: 60 } as const;
  const clock = running(newClock([timer, timer]), 0);
  expect(readingOf(clock, 0, 45_000)).toEqual({ left: 15_000, share: 0.25, penalty: 0, canBeSet: true });
  expect(readingOf(clock, 0, 90_000)).toMatchObject({ left: 0, penalty: 0 });
  expect(readingOf(clock, 1, 45_000)).toMatchObject({ left: MINUTE, canBeSet: false });
});

test.each([
  ['12:30', 750_000],
  [' 12.30 ', 750_000],
  ['3', 180_000],
  ['-0:45', -45_000],
  ['−1:05', -65_000],
  ['1:75', undefined],
  ['', undefined],
  ['soon', undefined],
])('the time "%s" is %s ms', (text, ms) => {
  expect(parseTimeLeft(text)).toBe(ms);
});
