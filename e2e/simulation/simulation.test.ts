import { expect, test } from 'vitest';
import { importBundled } from '../../scripts/bundle/import-bundled.ts';
import { range } from '../../shared/base/lists.ts';
import { COMMON_CASES, missedOf } from './coverage.ts';
import type * as Simulation from './simulation.ts';

// As one bundle it runs much faster than under Vitest, which reads every imported name through a getter.
const { simulate, GAMES_PER_RUN } = await importBundled<typeof Simulation>('e2e/simulation/simulation.ts');

const EVENINGS = 15;

test('every invariant holds after every step of every kind of game, on links that drop, stall and repeat', async () => {
  const tally = new Map<string, number>();
  for (const seed of range(EVENINGS)) await simulate(seed, tally);
  expect(tally.get('games')).toBe(EVENINGS * GAMES_PER_RUN);
  expect(missedOf(COMMON_CASES, tally)).toEqual([]);
});

test('a seed gives the same run again', async () => {
  expect(await simulate(77)).toEqual(await simulate(77));
});
