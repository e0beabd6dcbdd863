import { expect, test } from 'vitest';
import { spell } from './alphabet.ts';
import { alphabetOf, TILE_SETS } from './tile-sets.ts';

test.each([
  { language: 'english', text: 'Café', tiles: 'C A F E' },
  { language: 'english', text: 'chill', tiles: 'C H I L L' },
  { language: 'english', text: 'señor', tiles: 'S E N O R' },
  { language: 'french', text: 'cœur', tiles: 'C O E U R' },
  { language: 'spanish', text: 'churrillo', tiles: 'CH U RR I LL O' },
  { language: 'spanish', text: 'an\u0303o', tiles: 'A Ñ O' },
  { language: 'spanish', text: 'kilo', tiles: undefined },
  { language: 'english', text: "don't", tiles: undefined },
  { language: 'english', text: 'e-mail', tiles: undefined },
] as const)('in $language, $text is spelt $tiles', ({ language, text, tiles }) => {
  expect(spell(text, alphabetOf(TILE_SETS[language]))?.join(' ')).toBe(tiles);
});
