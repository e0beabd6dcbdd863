import { expect, test } from 'vitest';
import { GAMES } from '../games.ts';
import { robotAt } from './characters.ts';

test.each(Object.entries(GAMES))('each level of %s has a character of its own', (_, { config }) => {
  expect(new Set(config.levels.map(robotAt)).size).toBe(config.levels.length);
});
