import { expect, test } from 'vitest';
import type { Layout } from '../../../shared/bananagrams/model.ts';
import { describeAdvice, hintSquares } from './hint.ts';

const layoutOf = (word: string): Layout => ({
  hand: [{ id: 9, face: 'S' }],
  grid: [...word].map((face, col) => ({ id: col, face, row: 0, col })),
});

test.each([
  ['AT', 3, 'AT is too short. Your words need 3 letters or more.'],
  ['TX', 2, 'TX is not in the word list.'],
])('a hint on %s, where words need %i letters, points at it and says what is wrong', (text, shortestWord, said) => {
  const advice = { kind: 'bad-word', word: { text, tiles: [0, 1] } } as const;
  expect(describeAdvice(advice, layoutOf(text), shortestWord)).toBe(said);
  expect(hintSquares(advice, layoutOf(text))).toEqual(layoutOf(text).grid);
});
