import { expect, test } from 'vitest';
import { TIE_WINDOW_MS } from '../../../shared/bananagrams/constants.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { split, type Table } from '../../../shared/bananagrams/testing/table.ts';
import type { TableSummary } from '../../../shared/protocol/views.ts';
import { describeDeal, describeGain, describeStage, describeStop } from './wording.ts';

const NAMES = ['Ann', 'Bo', 'Cy'];

test.each([
  ['classic', [null, null], 'Each player is dealt 21 tiles.'],
  ['classic', [5], 'Ann is dealt 5 tiles. Everyone else gets 21.'],
  ['classic', [null, 5, 9], 'Bo is dealt 5 tiles. Cy is dealt 9 tiles. Everyone else gets 21.'],
  ['no-peeling', [5, 7], 'Ann is dealt 5 tiles. Bo is dealt 7 tiles.'],
  ['no-peeling', Array(7).fill(null), 'Each player is dealt 11 tiles, as 144 will not stretch to 21 each.'],
  ['equal-shares', [5, null], 'Each player is dealt 72 tiles.'],
  ['equal-shares', Array(5).fill(null), 'Each player is dealt 28 tiles, and the other 4 are set aside.'],
] as const)('the deal in %s, with seats asking for %j', (way, asked, said) => {
  const seats = asked.map((tiles) => ({ ...DEFAULT_SEAT_OPTIONS, tiles }));
  expect(describeDeal({ ...DEFAULT_OPTIONS, way }, seats, NAMES)).toBe(said);
});

test.each([
  [{}, 'The longest good word wins, or nobody if none is laid'],
  [{ stalemate: 'fewest-unplaced' }, 'The fewest tiles unplaced wins, or nobody if none is placed'],
  [{ way: 'equal-shares', stalemate: 'fewest-unplaced' }, 'The longest good word wins, or nobody if none is laid'],
  [{ way: 'cooperative' }, 'Nobody wins, and you see how far you got'],
  [{ way: 'solitaire', rounds: 3 }, 'This round and any still to come are given up'],
] as const)('the question says what ending would decide, under %j', (options, said) => {
  expect(describeStop(split(options).view(0))).toBe(`${said}.`);
});

const stageAt = ({ summary }: Table) =>
  describeStage({ ...summary, seats: NAMES.map((name) => ({ name })) } as unknown as TableSummary);

test('a list of games never says that it is somebody’s turn in a race', () => {
  const table = split({ way: 'no-peeling' });
  expect(stageAt(table)).toBe('The race is on');
  table.callRotten(0);
  table.wait(TIE_WINDOW_MS);
  expect(stageAt(table)).toBe('Bananas has been called');
  table.send(0, { type: 'concede' });
  expect(stageAt(table)).toBe('Bo is the last one in');
});

test('only Cooperative in turns is left to say whose turn it is', () => {
  const tables = [{ way: 'solitaire' }, { way: 'cooperative' }, { way: 'cooperative', inTurns: true }] as const;
  expect(tables.map(split).map(stageAt)).toEqual(['Against the stopwatch', 'Building one crossword', undefined]);
});

test.each([
  { elapsed: 3_490, before: 7_110, text: '0:03.7 faster' },
  { elapsed: 7_110, before: 3_490, text: '0:03.7 slower' },
])('between times shown as 0:03.4 and 0:07.1, the gain is $text', ({ elapsed, before, text }) => {
  expect(describeGain(elapsed, before)).toBe(text);
});
