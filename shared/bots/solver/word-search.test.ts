import { expect, test } from 'vitest';
import { alphabetOf, TILE_SETS } from '../../words/tile-sets.ts';
import { letterTraits } from './word-search.ts';

test('the German umlauts count as vowels when a hand is balanced', () => {
  const traits = letterTraits('german');
  expect(
    alphabetOf(TILE_SETS.german)
      .filter((_, letter) => traits[letter]!.isVowel)
      .join(''),
  ).toBe('AÄEIOÖUÜ');
});
