import { expect, test } from 'vitest';
import type { Hint } from '../../bananagrams/advice.ts';
import { afterMove } from '../../bananagrams/layout.ts';
import type { Layout, Move } from '../../bananagrams/model.ts';
import { split } from '../../bananagrams/testing/table.ts';
import { bananagramsBot } from './bot.ts';

const DEALT: Layout = { hand: Array.from('EELEQ', (face, id) => ({ id, face })), grid: [] };
const across = (...tiles: number[]): Move => tiles.map((tile, col) => ({ tile, to: { row: 0, col } }));
const shown = (hint: Hint, before: Layout, layout: Layout) =>
  bananagramsBot.showHint({ hint, layout: before }, 3, { ...split().view(0), layout });

test.each([
  { first: 0, left: [1, 2], why: 'the very tile' },
  { first: 1, left: [0, 2], why: 'the E meant for the next square' },
  { first: 3, left: [1, 2], why: 'an E that the hint had no use for' },
  { first: 4, left: undefined, why: 'but not another letter' },
])('a hint for EEL outlives its first tile: $why', ({ first, left }) => {
  const hint: Hint = { kind: 'move', move: across(0, 1, 2), words: ['EEL'] };
  const move = left?.map((tile, index) => ({ tile, to: { row: 0, col: index + 1 } }));
  expect(shown(hint, DEALT, afterMove(DEALT, across(first)))).toEqual(move && { ...hint, move });
});

test('a hint that names a bad word lasts through a peel, until the word is broken', () => {
  const before = afterMove(DEALT, across(4, 2));
  const hint: Hint = { kind: 'bad-word', word: { text: 'QL', tiles: [4, 2] } };
  expect(shown(hint, before, { ...before, hand: [...before.hand, { id: 9, face: 'A' }] })).toEqual(hint);
  expect(shown(hint, before, afterMove(before, [{ tile: 2, to: null }]))).toBeUndefined();
});

test.each([
  ['last-calls', true],
  ['review', true],
  ['between-rounds', false],
] as const)('a hint is kept in the phase %s: %s', (phase, isKept) => {
  const hint: Hint = { kind: 'move', move: across(0, 1, 2), words: ['EEL'] };
  const view = { ...split().view(0), layout: DEALT, phase };
  expect(bananagramsBot.showHint({ hint, layout: DEALT }, 3, view)).toEqual(isKept ? hint : undefined);
});
