import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { WAYS } from './constants.ts';
import { bananagrams } from './game.ts';
import { TABLE_REACH } from './layout.ts';
import { DEFAULT_OPTIONS } from './setup.ts';
import { setupFor, split, type Choices } from './testing/table.ts';

const { config, parseCommand } = bananagrams;

test.each<[Choices, object]>([
  [{ seats: 1 }, { code: 'wrong-seat-count', fewest: 2, most: 8 }],
  [{ seats: 9 }, { code: 'wrong-seat-count', fewest: 2, most: 8 }],
  [
    { way: 'solitaire', seats: 2 },
    { code: 'wrong-seat-count', fewest: 1, most: 1 },
  ],
  [{ seats: [{ tiles: 124 }, {}] }, { code: 'deal-too-large', wanted: 145, most: 144 }],
  [{ seats: [{}, { tiles: 3, shortestWord: 4 }] }, { code: 'deal-too-small', seat: 1 }],
  [{ way: 'solitaire', dealCode: 'BANANA' }, { code: 'not-a-deal-code' }],
])('%j cannot start', (choices, refusal) => {
  expect(setupFor(choices)).toEqual({ ok: false, refusal });
});

test('options left over from another way have no effect', () => {
  const table = split({ way: 'equal-shares', seats: [{ tiles: 5 }, {}], rotten: 'fix', bunchSize: 21, dealCode: '?' });
  expect(table.counts).toEqual([72, 72]);
  expect(table.state.setup.rules).toMatchObject({ rotten: 'out', bunchSize: 144 });
});

test('only Cooperative shares a device, and only Cooperative is untimed', () => {
  expect(WAYS.filter((way) => config.sharesDevice({ ...DEFAULT_OPTIONS, way }))).toEqual(['cooperative']);
  expect(WAYS.filter((way) => !split({ way }).summary.timed)).toEqual(['cooperative']);
});

test('options are checked', () => {
  expect(config.parseOptions(config.defaultOptions)).toEqual(config.defaultOptions);
  expect(config.parseSeatOptions(config.defaultSeatOptions)).toEqual(config.defaultSeatOptions);
  expect(config.parseOptions({ ...config.defaultOptions, rounds: 2 })).toBeUndefined();
  expect(config.parseSeatOptions({ ...config.defaultSeatOptions, tiles: 1 })).toBeUndefined();
});

test.each([
  null,
  { type: 'peel' },
  { type: 'dump', tile: 1.5 },
  { type: 'move', tiles: [{ tile: 1, to: { row: 1e99, col: 0 } }] },
])('%j is no command', (input) => expect(parseCommand(input)).toBeUndefined());

test('a minus zero is read as zero, so that it can be saved', () => {
  const move = (zero: number) => ({ type: 'move', tiles: [{ tile: zero, to: { row: zero, col: zero } }] });
  expect(parseCommand(move(-0))).toEqual(move(0));
});

test('a move of 144 tiles fits in a message', () => {
  const tiles = range(144).map((index) => ({
    tile: 1000 + index,
    to: { row: -TABLE_REACH, col: index - TABLE_REACH },
  }));
  expect(JSON.stringify(parseCommand({ type: 'move', tiles })).length).toBeLessThan(8 * 1024);
});
