import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, without } from '../base/lists.ts';
import type { Language } from '../words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../words/tile-sets.ts';
import { wordListOf } from '../words/word-list.ts';
import { anagramsOf, MAX_FOUND, parseQuery, wordsMatching, type SearchResult } from './search.ts';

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

const textsOf = ({ words }: SearchResult): string[] => words.map(({ faces }) => faces.join(''));
const stringOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
const someWords = fc.uniqueArray(stringOf('ABC', 2, 6), { maxLength: 60 });

test('anagrams come longest first, and a blank is spent only where it must be', () => {
  const { graph } = wordListOf('spanish', 'Pocas', ['ocho', 'oro', 'coro', 'oh', 'corro']);
  expect(anagramsOf(graph, ['O', 'CH', 'O', '?'])).toEqual({
    words: [
      { faces: ['O', 'CH', 'O'], blanks: [] },
      { faces: ['O', 'R', 'O'], blanks: [1] },
      { faces: ['O', 'H'], blanks: [1] },
    ],
    total: 3,
  });
});

test('anagrams are the words that trying each word in turn would find', () => {
  fc.assert(
    fc.property(someWords, stringOf('ABC?', 1, 7), (words, rack) => {
      const lacking = (word: string): number => without([...word], [...rack]).length;
      const expected = words.filter((word) => lacking(word) <= rack.split('?').length - 1).sort();
      const found = anagramsOf(wordListOf('english', 'Some', words).graph, [...rack]);
      expect(textsOf(found)).toEqual(expected.sort((a, b) => b.length - a.length));
      expect(found.words.map(({ blanks }) => blanks.length)).toEqual(expected.map(lacking));
    }),
  );
});

test('a pattern finds the words that a regular expression would', () => {
  fc.assert(
    fc.property(someWords, stringOf('AB?*', 1, 7), (words, pattern) => {
      const fits = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      const found = wordsMatching(wordListOf('english', 'Some', words).graph, [...pattern]);
      expect(textsOf(found)).toEqual(words.filter((word) => fits.test(word)).sort());
      expect(found.total).toBe(found.words.length);
    }),
    { numRuns: 300 },
  );
});

test('the longest pattern fits the bits that hold it', () => {
  const word = 'AB'.repeat(15);
  const { graph } = wordListOf('english', 'Long', [word, `${word}A`, word.slice(1)]);
  expect(textsOf(wordsMatching(graph, [...word]))).toEqual([word]);
  expect(textsOf(wordsMatching(graph, [...word.slice(0, 29), '*']))).toEqual([word, `${word}A`]);
});

test('a search that finds too much, or runs too long, says so', () => {
  const words = range(1024).map((number) =>
    number
      .toString(2)
      .padStart(10, '0')
      .replace(/./g, (bit) => 'AB'[+bit]!),
  );
  const { graph } = wordListOf('english', 'Many', words);
  const blanks = Array<string>(10).fill('?');
  expect(anagramsOf(graph, blanks)).toMatchObject({ words: { length: MAX_FOUND }, total: 1024 });
  expect(wordsMatching(graph, ['*'])).toMatchObject({ words: { length: MAX_FOUND }, total: null });
  expect(anagramsOf(graph, blanks, 11)).toMatchObject({ words: { length: 2 }, total: null });
  expect(wordsMatching(graph, ['*'], { steps: 11 })).toMatchObject({ words: { length: 2 }, total: null });
  // The 1,024 words share ten nodes, and a node that has led nowhere is not searched again.
  expect(wordsMatching(graph, [...'*A*B*C'], { steps: 200 })).toEqual({ words: [], total: 0 });
});
