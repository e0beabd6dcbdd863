import { expect, test } from 'vitest';
import { spellInTiles, widthInTiles } from './spelling.ts';

test.each([
  { name: 'Ann', tiles: 'A N N', width: 3 },
  { name: 'Zoe\u0308', tiles: 'Z O E\u0308', width: 3 },
  { name: 'Strauß', tiles: 'S T R A U ß', width: 6 },
  { name: 'Оля', tiles: 'О Л Я', width: 3 },
  { name: '小明', tiles: '小 明', width: 2 },
  { name: 'नीता', tiles: 'नी ता', width: 2 },
  { name: 'Bo 👨‍👩‍👧🇫🇷', tiles: 'B O | 👨‍👩‍👧 🇫🇷', width: 5 },
  { name: '<b>', tiles: '< B >', width: 3 },
  { name: ' Granny  Josephine', tiles: 'G R A N N Y | J O S E P H I N E', width: 9 },
  { name: 'Wolfeschlegelstein', tiles: 'W O L F E S C H L | E G E L S T E I N', width: 10 },
])('$name is spelt $tiles', ({ name, tiles, width }) => {
  const words = spellInTiles(name);
  expect(words.map((faces) => faces.join(' ')).join(' | ')).toBe(tiles);
  expect(widthInTiles(words)).toBe(width);
});
