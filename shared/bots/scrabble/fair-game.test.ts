import { expect, test } from 'vitest';
import { LEVEL_IDS } from '../../scrabble/levels.ts';
import { boardWith, Table } from '../../scrabble/testing/table.ts';
import { view } from '../../scrabble/view.ts';
import { choiceFor } from './choices.ts';
import { candidatesByEquity, evaluate } from './evaluation/equity.ts';
import { positionOf } from './evaluation/position.ts';
import { findHint } from './hint.ts';
import { rackOf } from './movegen/cells.ts';
import { chooseCommand } from './player.ts';
import { reviewGame, turnsToReview } from './review.ts';
import { endgameSolver } from './search/endgame.ts';
import { depsOf, listOf, tableWith, timeUpAfter } from './testing/fixtures.ts';

const list = listOf('RETAINS RAT RATS DOG AT AX TEA TEAS ZA');

test('a hint and a review give the score that the play would count for', () => {
  const table = tableWith(list, { racks: ['DOGXYZQ', 'RETAINS'], starter: 1, seats: [{}, { multiplier: 1.5 }] });
  expect(findHint(view(table.state, 1), 1, depsOf(list))).toMatchObject({ word: 'RETAINS', score: 99 });

  table.play('8H RETAINS');
  const { setup, racks } = table.origin;
  const turns = turnsToReview(setup, [{ type: 'dealt', draws: [], racks }, ...table.events]);
  expect(reviewGame(setup, turns, depsOf(list))).toMatchObject([
    { done: { score: 99 }, best: Array(5).fill({ score: 99 }), cost: 0, scores: [0, 99] },
  ]);
});

test.each([
  // Going out with TEAS is 4, and twice the 11 of ZA.
  { seats: [{}, {}], rack: 'S', spread: 26 },
  { seats: [{ multiplier: 2 }, {}], rack: 'S', spread: 30 },
] as const)('an endgame counts plays, and not leftovers, by the multiplier: $spread', ({ seats, rack, spread }) => {
  expect(solved(seats, rack, 'ZA')).toBe(spread);
});

test('in an endgame the opponent’s plays count by their own multiplier', () => {
  // V cannot be played. The opponent goes out with TEAS, for 4 or 8, and twice the V.
  expect([solved([{ multiplier: 2 }, {}], 'V', 'S'), solved([{}, { multiplier: 2 }], 'V', 'S')]).toEqual([-12, -16]);
});

function solved(seats: readonly { multiplier?: 2 }[], rack: string, other: string): number {
  const { setup } = new Table({ seats }).state;
  const position = positionOf({ setup, board: boardWith(['8G TEA']), rack: [...rack], bagSize: 0 }, list);
  const evaluation = evaluate({ ...position, unseen: rackOf(list.graph.alphabet, [...other]) });
  const { candidate, spread } = endgameSolver(evaluation)([...candidatesByEquity(evaluation)], () => false);
  expect(choiceFor(evaluation, candidate).kind).toBe(rack === 'V' ? 'pass' : 'play');
  return spread;
}

test.each(LEVEL_IDS)('%s plays a short game with handicaps to its end', (level) => {
  const table = tableWith(list, { short: true, seats: [{ multiplier: 2 }, { headStart: 50 }] });
  while (!table.state.result) {
    const [seat = 0] = view(table.state, null).toAct;
    const command = chooseCommand(view(table.state, seat), seat, level, depsOf(list, { timeIsUp: timeUpAfter(3) }));
    expect(table.send({ kind: 'seat', seat }, command!)).toBeUndefined();
  }
});
