import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { split } from './testing/table.ts';

test("a rival's tile cannot be moved or dumped", () => {
  const table = split();
  expect([table.put(1, 0, 0), table.send(1, { type: 'dump', tile: 0 })]).toEqual(['not-your-tiles', 'not-your-tiles']);
});

test('a move that changes nothing is not stored', () => {
  const table = split();
  table.build(0);
  const stored = table.log.length;
  expect(table.build(0)).toBe('ok');
  expect(table.log).toHaveLength(stored);
});

test('a block still moves when one of its tiles has just been dumped', () => {
  const table = split();
  table.send(0, { type: 'dump', tile: 0 });
  table.send(0, { type: 'move', tiles: range(3).map((tile) => ({ tile, to: { row: 0, col: tile } })) });
  expect(table.layout(0).grid.map(({ id }) => id)).toEqual([1, 2]);
});

test('rivals and watchers see counts only', () => {
  const table = split();
  table.put(0, 3, 0);
  expect(table.view(null)).toMatchObject({ layout: null, players: [{ inHand: 20, onGrid: 1 }, { inHand: 21 }] });
});
