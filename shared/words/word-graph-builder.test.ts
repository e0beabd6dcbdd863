import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildWordGraph, intersectGraphs, subtractGraph } from './word-graph-builder.ts';
import { countBits, forEachWord, hasWord, type WordGraph } from './word-graph.ts';
import { wordListOf } from './word-list.ts';

const ALPHABET = ['A', 'B', 'C', 'CH', 'D'];
const word = fc.array(fc.constantFrom(...ALPHABET), { minLength: 1, maxLength: 7 });
const words = fc.array(word, { maxLength: 600, size: 'max' });

function wordsIn(graph: WordGraph): string[] {
  const found: string[] = [];
  forEachWord(graph, (letters) => found.push(letters.map((letter) => graph.alphabet[letter]).join(' ')));
  return found;
}

test('holds exactly the words it was given', () => {
  fc.assert(
    fc.property(words, words, (given, others) => {
      const graph = buildWordGraph(ALPHABET, given);
      const expected = new Set(given.map((faces) => faces.join(' ')));
      expect(wordsIn(graph)).toEqual([...expected].sort());
      expect(graph.wordCount).toBe(expected.size);
      expect(others.filter((faces) => hasWord(graph, faces) !== expected.has(faces.join(' ')))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('has one node for each different set of endings, and no more', () => {
  fc.assert(
    fc.property(words, (given) => {
      const texts = [...new Set(given.map((faces) => faces.map((face) => ALPHABET.indexOf(face)).join('')))].sort();
      const prefixes = new Set(texts.flatMap((text) => [...`${text} `].map((_, end) => text.slice(0, end))));
      const endings = [...prefixes].map((prefix) =>
        texts.flatMap((text) => (text.startsWith(prefix) ? [text.slice(prefix.length)] : [])).join(),
      );
      const { nodes } = buildWordGraph(ALPHABET, given);
      let count = 0;
      for (let node = 1; node < nodes.length; node += 1 + countBits(nodes[node]! & 0x1f)) count++;
      expect(count).toBe(new Set(endings).size);
    }),
    { numRuns: 15 },
  );
});

test('a face outside the alphabet is in no word', () => {
  expect(hasWord(buildWordGraph(ALPHABET, [['A', 'B']]), ['A', '?'])).toBe(false);
});

const someWords = fc.array(fc.string({ unit: fc.constantFrom('A', 'B', 'Z'), minLength: 2, maxLength: 4 }), {
  maxLength: 40,
});
const graphOf = (words: readonly string[]) => wordListOf('english', 'Some', words).graph;

test('intersection and subtraction give the same graph as building from the filtered words', () => {
  fc.assert(
    fc.property(someWords, someWords, (words, filter) => {
      expect(intersectGraphs(graphOf(words), graphOf(filter))).toEqual(
        graphOf(words.filter((word) => filter.includes(word))),
      );
      expect(subtractGraph(graphOf(words), graphOf(filter))).toEqual(
        graphOf(words.filter((word) => !filter.includes(word))),
      );
    }),
  );
});
