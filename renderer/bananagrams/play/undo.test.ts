import { expect, test } from 'vitest';
import { afterMove, withoutTile } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move } from '../../../shared/bananagrams/model.ts';
import { latestReversal, stepOf } from './undo.ts';

const [C, A, T] = [0, 1, 2];
const DEALT: Layout = { hand: [...'CAT'].map((face, id) => ({ id, face })), grid: [] };
const put = (tile: number, col: number | null): Move => [{ tile, to: col === null ? null : { row: 0, col } }];

/** I lay C, lay A beside it, and move A along by one. */
function afterMyMoves() {
  let layout = DEALT;
  const steps = [put(C, 0), put(A, 1), put(A, 2)].map((move) => {
    const step = stepOf(layout, move);
    layout = afterMove(layout, move);
    return step;
  });
  return { layout, steps };
}

test.each([
  { partner: put(T, 5), move: put(A, 1), passedOver: false, why: 'work elsewhere is no bar' },
  { partner: put(T, 1), move: put(C, null), passedOver: true, why: 'a partner has filled the square' },
  { partner: put(A, 7), move: put(C, null), passedOver: true, why: 'a partner has moved the tile' },
  { partner: [], held: A, move: put(C, null), passedOver: true, why: 'a partner has hold of the tile' },
  { partner: [...put(A, 7), ...put(C, 6)], move: [], passedOver: true, why: 'a partner has moved them all' },
])('Undo, when $why', ({ partner, held, move, passedOver }) => {
  const { layout, steps } = afterMyMoves();
  expect(latestReversal(steps, afterMove(layout, partner), (tile) => tile === held)).toMatchObject({
    move,
    passedOver,
  });
});

test('the moves of a dumped tile are dropped without a word', () => {
  const { layout, steps } = afterMyMoves();
  expect(latestReversal(steps, withoutTile(layout, A), () => false)).toEqual({
    move: put(C, null),
    rest: [],
    passedOver: false,
  });
});

test('one step undoes a move of several tiles', () => {
  const { layout } = afterMyMoves();
  const swap = [...put(C, 2), ...put(A, null), ...put(T, 0)];
  const after = afterMove(layout, swap);
  const undone = afterMove(after, latestReversal([stepOf(layout, swap)], after, () => false).move);
  expect([new Set(undone.grid), undone.hand]).toEqual([new Set(layout.grid), layout.hand]);
});
