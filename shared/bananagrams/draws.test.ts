import { describe, expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { COUNTDOWN_MS, REVIEW_MS, TIE_WINDOW_MS } from './constants.ts';
import { tilesOf } from './layout.ts';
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

describe('Peel', () => {
  test('needs every tile in one grid', () => {
    const table = split();
    expect(table.peel(0)).toBe('tiles-in-hand');
    table.build(0);
    table.put(0, 0, 50);
    expect(table.peel(0)).toBe('not-joined');
  });

  test('deals one to everyone whatever the words, and shifts no other tile', () => {
    const table = split({ seats: 3, isWord: () => false });
    const { hand } = table.layout(1);
    table.build(0);
    expect(table.peel(0)).toBe('ok');
    expect(table.counts).toEqual([22, 22, 22]);
    expect(table.layout(1).hand.slice(0, 21)).toEqual(hand);
    expect(table.view(2).happenings.at(-1)).toEqual({ number: 3, type: 'peel', seat: 0 });
  });

  test('two calls for one peel deal once, and two peels running deal twice', () => {
    const table = split();
    table.build(0);
    table.build(1);
    expect([0, 1].map((seat) => table.send(seat, { type: 'peel', peels: 0 }))).toEqual(['ok', 'late-peel']);
    expect(table.counts).toEqual([22, 22]);
    table.build(0);
    table.send(0, { type: 'peel', peels: 1 });
    expect(table.counts).toEqual([23, 23]);
  });

  test('does not win when a dump has shrunk the bunch on its way', () => {
    const table = split({ seats: [{ tiles: 70 }, { tiles: 71 }] });
    expect(table.call(0)).toBe('call-peel');
    table.send(1, { type: 'dump', tile: 70 });
    expect(table.peel(0)).toBe('call-bananas');
    expect(table.view(0)).toMatchObject({ phase: 'playing', bunch: 1, nextCall: 'bananas' });
  });

  test('needs one tile for each player still in, and none for a player who is out', () => {
    const table = split({ seats: [{ tiles: 70 }, { tiles: 68 }, { tiles: 3 }, { tiles: 2 }] });
    expect(table.view(null)).toMatchObject({ bunch: 1, nextCall: 'bananas' });
    table.callRotten(3);
    table.wait(TIE_WINDOW_MS + REVIEW_MS);
    table.build(0);
    expect([table.peel(0), table.counts]).toEqual(['ok', [71, 69, 4, 0]]);
    expect(table.view(null)).toMatchObject({ bunch: 0, nextCall: 'bananas' });
  });

  test('is made for a seat that asks, but Bananas never is', () => {
    const table = split({ seats: [{ tiles: 70, peelForMe: true }, { tiles: 72 }] });
    table.build(1);
    expect(table.state.peels).toBe(0);
    table.build(0);
    expect(table.counts).toEqual([71, 73]);
    table.build(0);
    expect(table.view(0)).toMatchObject({ phase: 'playing', nextCall: 'bananas' });
  });

  test.each([
    { way: 'equal-shares', dump: 'not-in-this-way' },
    { way: 'no-peeling', dump: 'ok' },
  ] as const)('has no place in $way, where the first good Bananas wins', ({ way, dump }) => {
    const table = split({ way });
    expect(table.send(0, { type: 'dump', tile: 0 })).toBe(dump);
    table.build(1);
    expect(table.peel(1)).toBe('not-in-this-way');
    table.call(1);
    table.wait(1000);
    expect(table.ranks).toEqual([2, 1]);
  });
});

describe('checking words', () => {
  test('by default nothing tells a bad grid from a good one', () => {
    const [good, bad] = [true, false].map((verdict) => lastTiles({ isWord: () => verdict }));
    expect(bad!.view(0)).toEqual(good!.view(0));
  });

  test('judged at each peel, a bad word bars it and is named', () => {
    const table = split({ checking: 'at-peel' });
    const text = table.ban(0, 7);
    table.build(0, [7]);
    expect(table.view(0).badWords).toEqual([]);
    table.peel(0);
    expect(table.refusal).toEqual({ code: 'bad-words', words: [{ text, tiles: range(7) }] });
    table.build(0, [6]);
    expect(table.peel(0)).toBe('ok');
  });

  test('a peel made for me waits on a bad word, and shows it', () => {
    const table = split({ checking: 'at-peel', peelForMe: true });
    const text = table.ban(0, 7);
    table.build(0, [7]);
    expect(table.view(0)).toMatchObject({ peels: 0, badWords: [{ text }] });
  });

  test('marked live, a bad word shows to its owner until it is broken up, and bars nothing', () => {
    const table = split({ checking: 'live' });
    const text = table.ban(0, 7);
    table.build(0, [7]);
    expect([table.view(0).badWords, table.view(1).badWords]).toEqual([[{ text, tiles: range(7) }], []]);
    expect(table.peel(0)).toBe('ok');
    table.send(0, { type: 'dump', tile: 0 });
    expect(table.view(0).badWords).toEqual([]);
  });
});

test('trades one tile, from hand or grid, for three', () => {
  const table = split();
  table.put(0, 1, 0);
  table.send(0, { type: 'dump', tile: 0 });
  table.send(0, { type: 'dump', tile: 1 });
  expect(table.counts).toEqual([25, 21]);
  expect(table.view(0)).toMatchObject({ bunch: 98, layout: { grid: [] } });
});

test('needs three in the bunch, and never gives back the same tile', () => {
  const table = split({ seats: [{ tiles: 70 }, { tiles: 71 }] });
  const [bunch, { face }] = [table.state.bunch, table.layout(0).hand[0]!];
  table.send(0, { type: 'dump', tile: 0 });
  expect(
    tilesOf(table.layout(0))
      .slice(-3)
      .map((tile) => tile.face)
      .sort(),
  ).toEqual(bunch.toSorted());
  expect(table.state.bunch).toEqual([face]);

  table.send(0, { type: 'dump', tile: 1 });
  expect(table.refusal).toEqual({ code: 'bunch-too-small', needed: 3, left: 1 });
  expect(table.view(0).canDump).toBe(false);
});
