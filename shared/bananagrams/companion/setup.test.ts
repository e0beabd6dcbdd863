import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import type { Handicap, Options } from './schemas.ts';
import { DEFAULT_OPTIONS, NO_HANDICAP, optionsOf, planOf } from './setup.ts';

const child = { tiles: 9, shortestWord: null };

function tilesFor(options: Partial<Options>, handicaps: Handicap[]) {
  const plan = planOf({ ...DEFAULT_OPTIONS, ...options }, handicaps);
  return plan.ok ? plan.value.hands.map(({ tiles }) => tiles) : plan.refusal.code;
}

test.each([
  { way: 'classic', players: 4, each: 21 },
  { way: 'classic', players: 5, each: 15 },
  { way: 'classic', players: 8, each: 11 },
  { way: 'equal-shares', players: 5, each: 28 },
  { way: 'no-peeling', players: 6, each: 21 },
  { way: 'no-peeling', players: 7, each: 11 },
  { way: 'solitaire', players: 1, each: 21 },
] as const)('$way for $players is $each tiles each', ({ way, players, each }) => {
  const handicaps = range(players).map(() => NO_HANDICAP);
  expect(tilesFor({ way }, handicaps)).toEqual(handicaps.map(() => each));
});

test('a handicap holds in the ways that have one', () => {
  expect(tilesFor({ way: 'classic' }, [NO_HANDICAP, child])).toEqual([21, 9]);
  expect(tilesFor({ way: 'equal-shares' }, [NO_HANDICAP, child])).toEqual([72, 72]);
});

test('a race needs a rival', () => {
  expect(tilesFor({ way: 'classic' }, [NO_HANDICAP])).toBe('wrong-seat-count');
});

test.each([
  { soloist: 1, plays: 1 },
  { soloist: 7, plays: 2 },
])('of three, soloist $soloist means seat $plays', ({ soloist, plays }) => {
  const options = { ...DEFAULT_OPTIONS, way: 'solitaire' } as const;
  const plan = planOf({ ...options, soloist }, [NO_HANDICAP, NO_HANDICAP, NO_HANDICAP]);
  expect(plan.ok && optionsOf(plan.value)).toEqual({ ...options, soloist: plays });
});
