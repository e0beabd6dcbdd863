import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordListOf } from './word-list.ts';
import { intersectGraphs, subtractGraph } from './word-sieve.ts';

const someWords = fc.array(fc.string({ unit: fc.constantFrom('A', 'B', 'Z'), minLength: 2, maxLength: 4 }), {
  maxLength: 40,
});
const graphOf = (words: readonly string[]) => wordListOf('english', 'Some', words).graph;

test('sifting gives the very graph that the sifted words would build', () => {
  fc.assert(
    fc.property(someWords, someWords, (words, sieve) => {
      expect(intersectGraphs(graphOf(words), graphOf(sieve))).toEqual(
        graphOf(words.filter((word) => sieve.includes(word))),
      );
      expect(subtractGraph(graphOf(words), graphOf(sieve))).toEqual(
        graphOf(words.filter((word) => !sieve.includes(word))),
      );
    }),
  );
});
