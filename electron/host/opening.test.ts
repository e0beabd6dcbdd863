import { expect, onTestFinished, test, vi } from 'vitest';
import { startupSettings } from './opening.ts';
import { newHouse, startGame } from './testing/evening.ts';

test.each([
  { player: 'guest', hours: 11, open: true },
  { player: 'guest', hours: 13, open: false },
  { player: 'owner', hours: 1, open: false },
] as const)('$hours hours after the $player played, the house wakes open: $open', ({ player, hours, open }) => {
  const home = newHouse();
  startGame(home, [home[player]('Ann')]);
  vi.setSystemTime(home.time.wall + hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(startupSettings(home.store, { open: false })).toEqual({ ...home.house.settings, open });
});
