import { expect, test } from 'vitest';
import { standingsOf } from './standings.ts';

test.each([
  { figures: [[1], [3], [2]], order: '1:1 2:2 0:3', why: 'the highest comes first' },
  {
    figures: [
      [5, 1],
      [5, 2],
      [4, 9],
    ],
    order: '1:1 0:2 2:3',
    why: 'a later figure only breaks a tie',
  },
  { figures: [[5], [5], [1]], order: '0:1 1:1 2:3', why: 'equals share a rank, and the next is skipped' },
  { figures: [[5], [5, 0], [5, -1]], order: '0:1 1:1 2:3', why: 'a missing figure is 0' },
])('$why', ({ figures, order }) => {
  const standings = standingsOf(figures.map((rankBy, seat) => ({ seat, score: 0, rankBy })));
  expect(standings.map(({ seat, rank }) => `${seat}:${rank}`).join(' ')).toBe(order);
});
