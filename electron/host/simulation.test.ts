import { expect, test } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { COMMON, missedOf } from './testing/simulation/reach.ts';
import { GAMES_AN_EVENING, simulateEvening } from './testing/simulation/simulation.ts';

const EVENINGS = 15;

test('every promise holds after every step of every kind of game, on links that drop, stall and repeat', async () => {
  const tally = new Map<string, number>();
  for (const seed of range(EVENINGS)) await simulateEvening(seed, tally);
  expect(tally.get('games')).toBe(EVENINGS * GAMES_AN_EVENING);
  expect(missedOf(COMMON, tally)).toEqual([]);
});

test('a seed gives the same evening again', async () => {
  expect(await simulateEvening(77)).toEqual(await simulateEvening(77));
});
