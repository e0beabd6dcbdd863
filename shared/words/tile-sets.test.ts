import { expect, test } from 'vitest';
import { LANGUAGES } from './alphabet.ts';
import { alphabetOf, BUNCH_SETS, bunchOf, TILE_SETS } from './tile-sets.ts';

test.each(LANGUAGES)('the %s bunch has 144 tiles, with every face and no blank', (language) => {
  const bunch = bunchOf(language);
  expect(bunch).toHaveLength(144);
  expect([...new Set(bunch)]).toEqual(alphabetOf(TILE_SETS[language]));
});

test.each(['french', 'spanish'] as const)('the %s bunch keeps the proportions of the Scrabble set', (language) => {
  const lettered = language === 'french' ? 100 : 98;
  for (const { face, count } of TILE_SETS[language].letters) {
    expect(Math.abs(BUNCH_SETS[language][face]! - (count * 144) / lettered)).toBeLessThan(1);
  }
});
