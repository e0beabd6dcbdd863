import { expect, test } from 'vitest';
import { builtInList } from '../../../electron/host/words/lists.ts';
import { coverageOf } from './coverage.ts';
import { ownDefinitions } from './own-definitions.ts';

test('every word that we define is in the list, so that none is a typing mistake', () => {
  const { has } = builtInList('english');
  expect(ownDefinitions().flatMap(({ word }) => (has([...word.toUpperCase()]) ? [] : word))).toEqual([]);
});

test('all but one in a thousand of the commonest 11,000 words have a meaning', () => {
  const { words, defined } = coverageOf(20);
  expect(words).toBeGreaterThan(11_000);
  expect(defined / words).toBeGreaterThan(0.999);
});
