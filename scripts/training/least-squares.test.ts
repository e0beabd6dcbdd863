import { expect, test } from 'vitest';
import { addGroup, emptyEquations, solve } from './least-squares.ts';

test('finds the weights, whatever each group has in common', () => {
  const sums = emptyEquations(2);
  addGroup(sums, [
    { terms: [], value: 100 },
    { terms: [[0, 2]], value: 106 },
  ]);
  addGroup(sums, [
    { terms: [[0, 1]], value: 13 },
    { terms: [[1, 1]], value: 5 },
  ]);
  expect(solve(sums, 1e-9)).toEqual([expect.closeTo(3), expect.closeTo(-5)]);
});
