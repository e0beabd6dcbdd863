import { expect, onTestFinished, test, vi } from 'vitest';
import { newFolder, newHouse, startGame } from '../../../e2e/harness/fixtures.ts';
import { range } from '../../../shared/base/lists.ts';
import { seededRandom } from '../../../shared/base/random.ts';
import { Store } from '../store/store.ts';
import { newHouseCode, startupSettings } from './settings.ts';

test.each([
  { player: 'guest', hours: 11, open: true },
  { player: 'guest', hours: 13, open: false },
  { player: 'owner', hours: 1, open: false },
] as const)('$hours hours after the $player played, the house starts open: $open', ({ player, hours, open }) => {
  const home = newHouse();
  startGame(home, [home[player]('Ann')]);
  vi.setSystemTime(home.time.wall + hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(startupSettings(home.store, { open: false })).toEqual({ ...home.house.settings, open });
});

test('a new house has a name of its own, and not its computer’s', () => {
  const store = new Store(newFolder());
  onTestFinished(() => store.close());
  expect(startupSettings(store, { open: false }).name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(startupSettings(store, { open: false, name: 'Attic' }).name).toBe('Attic');
});

test('no house code reads as a rude word with its vowels left out', () => {
  // Left to chance, each of these would be in about one code in 2,000.
  const random = seededRandom(1);
  const codes = range(20_000).map(() => newHouseCode(random));
  expect(codes.filter((code) => /FCK|CNT|SHT|DCK|WNK|NGR|FGT|SLT/.test(code))).toEqual([]);
});
