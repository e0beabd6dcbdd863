import { expect, test } from 'vitest';
import { wordListOf } from './word-list.ts';

test('words are folded to the tiles, and those with no spelling or one tile are left out', () => {
  const list = wordListOf('french', 'test', ['cœur', 'Été', 'arc-en-ciel', 'à']);
  expect(list.has([...'COEUR'])).toBe(true);
  expect(list.has([...'ETE'])).toBe(true);
  expect(list.graph.wordCount).toBe(2);
});

test('a Spanish CH is one tile, and may not be spelt with two', () => {
  const list = wordListOf('spanish', 'test', ['ocho', 'año']);
  expect(list.has(['O', 'CH', 'O'])).toBe(true);
  expect(list.has([...'OCHO'])).toBe(false);
  expect(list.has([...'AÑO'])).toBe(true);
  expect(list.has([...'ANO'])).toBe(false);
});

test('the hash follows the words, not their order, case, repeats or name', () => {
  const { hash } = wordListOf('english', 'one', ['cat', 'dog']);
  expect(wordListOf('english', 'two', ['DOG', 'cat', 'Cat']).hash).toBe(hash);
  expect(wordListOf('english', 'one', ['cat', 'dot']).hash).not.toBe(hash);
  expect(wordListOf('english', 'one', ['cat', 'dog', 'do']).hash).not.toBe(hash);
});
