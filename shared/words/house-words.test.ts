import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_HOUSE_WORDS, playableWord, withHouseWords, withRuling } from './house-words.ts';
import { alphabetOf, TILE_SETS } from './tile-sets.ts';
import { subtractGraph } from './word-graph-builder.ts';
import { forEachWord, type WordGraph } from './word-graph.ts';
import { wordListOf } from './word-list.ts';

function wordsIn(graph: WordGraph): string[] {
  const words: string[] = [];
  forEachWord(graph, (letters) => words.push(letters.map((letter) => graph.alphabet[letter]).join('')));
  return words;
}

test('a list with house words holds what a list built afresh would, and the first is left as it was', () => {
  const words = fc.array(fc.stringMatching(/^(A|B|CH|Ñ){2,5}$/));
  const rulings = fc.array(fc.tuple(fc.stringMatching(/^(A|B|CH|Ñ){2,4}$/), fc.constantFrom('added', 'banned', null)));
  fc.assert(
    fc.property(words, rulings, (listed, ruled) => {
      const list = wordListOf('spanish', 'List', listed);
      const before = wordsIn(list.graph);
      const house = ruled.reduce((all, [word, ruling]) => withRuling(all, word, ruling), NO_HOUSE_WORDS);
      const kept = [...listed, ...house.added].filter((word) => !house.banned.includes(word));
      const { graph } = wordListOf('spanish', 'List', kept);

      const after = withHouseWords(list, house).graph;
      expect([wordsIn(after), after.wordCount]).toEqual([wordsIn(graph), graph.wordCount]);
      // The computer players filter it first.
      expect(subtractGraph(after, wordListOf('spanish', 'None', []).graph)).toEqual(graph);
      expect(wordsIn(list.graph)).toEqual(before);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a word is added or banned, never both', () => {
  const added = withRuling(NO_HOUSE_WORDS, 'YEET', 'added');
  expect(withRuling(added, 'YEET', 'banned')).toEqual({ added: [], banned: ['YEET'] });
  expect(withRuling(added, 'YEET', null)).toEqual(NO_HOUSE_WORDS);
});

test.each([
  { typed: ' cœur ', language: 'french', word: 'COEUR' },
  { typed: 'cañón', language: 'spanish', word: 'CAÑON' },
  { typed: 'größe', language: 'german', word: 'GRÖSSE' },
  { typed: 'ch', language: 'spanish', word: undefined },
  { typed: 'kiwi', language: 'spanish', word: undefined },
  { typed: 'ice cream', language: 'english', word: undefined },
  { typed: 'a'.repeat(65), language: 'english', word: undefined },
] as const)('$typed with $language tiles is $word', ({ typed, language, word }) => {
  expect(playableWord(typed, alphabetOf(TILE_SETS[language]))).toBe(word);
});
