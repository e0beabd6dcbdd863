import { expect, test } from 'vitest';
import { killRepeatedly } from './kills.ts';

test('a host that is killed in the middle of games of every kind loses nothing, and its clients carry on', async () => {
  const figures = await killRepeatedly({ seed: 1, count: 4, log: () => undefined }, { withBrowser: false });
  expect(figures.find(({ name }) => name === 'Commands')?.value).toBeGreaterThan(20);
});
