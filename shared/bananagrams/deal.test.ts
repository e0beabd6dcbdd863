import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { COUNTDOWN_MS } from './rules.ts';
import { lastTiles, split, Table } from './testing/table.ts';

test.each([
  { seats: 2, classic: 21, peels: 51, left: 0, equal: 72, aside: 0, noPeeling: 21 },
  { seats: 3, classic: 21, peels: 27, left: 0, equal: 48, aside: 0, noPeeling: 21 },
  { seats: 4, classic: 21, peels: 15, left: 0, equal: 36, aside: 0, noPeeling: 21 },
  { seats: 5, classic: 15, peels: 13, left: 4, equal: 28, aside: 4, noPeeling: 21 },
  { seats: 6, classic: 15, peels: 9, left: 0, equal: 24, aside: 0, noPeeling: 21 },
  { seats: 7, classic: 11, peels: 9, left: 4, equal: 20, aside: 4, noPeeling: 11 },
  { seats: 8, classic: 11, peels: 7, left: 0, equal: 18, aside: 0, noPeeling: 11 },
])('$seats players take $classic each, peel $peels times and leave $left', ({ seats, ...row }) => {
  const each = (count: number) => Array<number>(seats).fill(count);
  expect(split({ seats }).counts).toEqual(each(row.classic));
  expect(lastTiles({ seats }).view(0)).toMatchObject({ peels: row.peels, bunch: row.left, nextCall: 'bananas' });
  expect(split({ seats, way: 'no-peeling' }).counts).toEqual(each(row.noPeeling));

  const equal = split({ seats, way: 'equal-shares' });
  expect(equal.counts).toEqual(each(row.equal));
  expect(equal.view(0)).toMatchObject({ bunch: 0, setAside: row.aside });
});

test('tiles are face down and cannot be moved until Split', () => {
  const table = new Table();
  table.wait(COUNTDOWN_MS - 1);
  expect(table.view(0).layout?.hand).toEqual(range(21).map((id) => ({ id, face: '' })));
  expect(table.put(0, 0, 0)).toBe('not-in-play');
  table.wait(1);
  expect(table.view(0)).toMatchObject({ phase: 'playing', splitAt: COUNTDOWN_MS, layout: table.layout(0) });
});

test('a handicap sets the tiles and the shortest word of one seat', () => {
  const table = split({ seats: [{ tiles: 5, shortestWord: 3 }, {}] });
  expect(table.counts).toEqual([5, 21]);
  table.build(0, [4, 2]);
  expect(table.peel(0)).toBe('words-too-short');
  table.build(0, [3, 3]);
  expect(table.peel(0)).toBe('ok');
});
