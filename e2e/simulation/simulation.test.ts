import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.ts';
import { COMMON_CASES, missedOf } from './coverage.ts';
import { GAMES_PER_RUN, simulate } from './simulation.ts';

const EVENINGS = 15;

test('every promise holds after every step of every kind of game, on links that drop, stall and repeat', async () => {
  const tally = new Map<string, number>();
  for (const seed of range(EVENINGS)) await simulate(seed, tally);
  expect(tally.get('games')).toBe(EVENINGS * GAMES_PER_RUN);
  expect(missedOf(COMMON_CASES, tally)).toEqual([]);
});

test('a seed gives the same evening again', async () => {
  expect(await simulate(77)).toEqual(await simulate(77));
});
