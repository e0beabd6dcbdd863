import { expect, test } from 'vitest';
import type { Language } from '../words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../words/tile-sets.ts';
import { parseQuery } from './query.ts';

function read(typed: string, language: Language, marks = ['?', '*']) {
  const query = parseQuery(typed, alphabetOf(TILE_SETS[language]), marks);
  return query.ok ? query.value.join(' ') : query.refusal;
}

test.each<[string, Language, string]>([
  [' c?t* ', 'english', 'C ? T *'],
  ['c._', 'english', 'C ? ?'],
  ['cœur', 'french', 'C O E U R'],
  ['chorro?', 'spanish', 'CH O RR O ?'],
  ['c h l?l', 'spanish', 'C H L ? L'],
  ['an\u0303o', 'spanish', 'A Ñ O'],
  ['größe', 'german', 'G R Ö S S E'],
])('"%s" in %s is %s', (typed, language, tiles) => {
  expect(read(typed, language)).toBe(tiles);
});

test('what cannot be searched for is named', () => {
  expect(read('kilo', 'spanish')).toEqual({ code: 'not-a-tile', typed: 'K' });
  expect(read("don't", 'english')).toEqual({ code: 'not-a-tile', typed: "'" });
  expect(read('cat🐈', 'english')).toEqual({ code: 'not-a-tile', typed: '🐈' });
  expect(read('ca*', 'english', ['?'])).toEqual({ code: 'not-a-tile', typed: '*' });
  expect(read('  ', 'english')).toEqual({ code: 'nothing-to-look-up' });
  expect(read('?'.repeat(31), 'english')).toEqual({ code: 'query-too-long', limit: 30 });
});
