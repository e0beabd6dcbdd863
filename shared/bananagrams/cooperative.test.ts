import { describe, expect, test } from 'vitest';
import { BUNCH_SIZES, HOLD_MS } from './constants.ts';
import { staircase, Table, type Choices } from './testing/table.ts';

const together = (choices?: Choices) => new Table({ way: 'cooperative', seats: 3, ...choices });

test.each(BUNCH_SIZES)(
  '%i tiles lie face up for all from the start, and one good grid wins for everyone',
  (bunchSize) => {
    const table = together({ bunchSize });
    expect(table.view(null)).toMatchObject({ phase: 'playing', bunch: 0, nextCall: null, layout: table.layout(2) });
    expect(table.layout(2).hand).toHaveLength(bunchSize);
    staircase(table.layout(0)).forEach((placing, index) => table.send(index % 3, { type: 'move', tiles: [placing] }));
    expect(table.ranks).toEqual([1, 1, 1]);
    expect(table.view(0).result).toMatchObject({ ending: 'finished', grids: [{ seat: null, placed: bunchSize }] });
  },
);

test('bad words are named to all once every tile is down, and not before', () => {
  const table = together({ bunchSize: 21 });
  const text = table.ban(0, 7);
  table.send(0, { type: 'move', tiles: staircase(table.layout(0), [7]).slice(0, 20) });
  expect(table.view(1).badWords).toEqual([]);
  table.build(0, [7]);
  expect(table.view(1)).toMatchObject({ phase: 'playing', badWords: [{ text }] });
});

test('the table may stop sooner, and sees how far it got', () => {
  const table = together({ bunchSize: 21 });
  table.send(0, { type: 'move', tiles: staircase(table.layout(0)).with(20, { tile: 20, to: { row: -5, col: 0 } }) });
  table.agree({ type: 'stop' });
  expect(table.view(0).result).toMatchObject({ ending: 'stopped', grids: [{ placed: 20, unplaced: 1 }] });
  expect(table.ranks).toEqual([2, 2, 2]);
});

test('of two tiles dropped on one square, the first stays', () => {
  const table = together();
  expect([table.put(0, 0, 3), table.put(1, 1, 3)]).toEqual(['ok', 'square-taken']);
});

test('there is no peel, dump or Bananas', () => {
  const table = together();
  const answers = [table.peel(0), table.send(0, { type: 'dump', tile: 0 }), table.send(0, { type: 'bananas' })];
  expect(answers).toEqual(Array(3).fill('not-in-this-way'));
});

describe('a held tile', () => {
  test.each<[string, (table: Table) => unknown]>([
    ['put down', (table) => table.put(0, 5, 0)],
    ['put back', (table) => table.put(0, 5)],
    ['let go', (table) => table.send(0, { type: 'hold', tiles: [] })],
    ['left for another', (table) => table.send(0, { type: 'hold', tiles: [6] })],
    ['forgotten', (table) => table.wait(1)],
    ['left behind', (table) => table.send(0, { type: 'leave' })],
  ])("is its holder's until it is %s", (_, act) => {
    const table = together();
    table.send(0, { type: 'hold', tiles: [5] });
    table.wait(HOLD_MS - 1);
    expect([table.put(1, 5, 9), table.send(1, { type: 'hold', tiles: [4, 5] })]).toEqual(['tile-held', 'tile-held']);
    act(table);
    expect(table.put(1, 5, 9)).toBe('ok');
  });
});

describe('in turns', () => {
  test('only one player moves, until the turn is ended', () => {
    const table = together({ inTurns: true });
    expect([table.put(1, 0, 0), table.put(0, 0, 0), table.put(0, 1, 1)]).toEqual(['not-your-turn', 'ok', 'ok']);
    table.send(0, { type: 'hold', tiles: [2] });
    table.send(0, { type: 'end-turn', turn: 1 });
    expect([table.put(0, 2, 2), table.put(1, 2, 2)]).toEqual(['not-your-turn', 'ok']);
  });

  test("anyone may end an absent player's turn, and two who try end only that one", () => {
    const table = together({ inTurns: true });
    expect([1, 2].map((seat) => table.send(seat, { type: 'end-turn', turn: 1 }))).toEqual(['ok', 'turn-is-over']);
    expect(table.summary.toAct).toEqual([1]);
  });

  test('a player who leaves is passed over, and their tiles stay', () => {
    const table = together({ inTurns: true, seats: 2 });
    table.put(0, 0, 0);
    table.send(0, { type: 'leave' });
    table.send(1, { type: 'end-turn', turn: 2 });
    expect(table.view(1)).toMatchObject({ turn: { number: 3, seat: 1 }, layout: { grid: [{ id: 0 }] } });
  });
});
