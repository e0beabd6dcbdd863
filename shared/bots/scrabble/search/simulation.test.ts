import { expect, test } from 'vitest';
import { seededRandom } from '../../../base/random.ts';
import { boardWith } from '../../../scrabble/testing/table.ts';
import { choiceFor } from '../choices.ts';
import { candidatesByEquity, evaluate } from '../evaluation/equity.ts';
import { positionOf } from '../evaluation/position.ts';
import { twoPlayerSetup } from '../match.ts';
import { rackOf } from '../movegen/cells.ts';
import { listOf, timeUpAfter } from '../testing/fixtures.ts';
import { simulateForBest } from './simulation.ts';

// CAB scores more than CAT, but lets a Z be added on the triple word.
const list = listOf('CAB CAT CABZ');

function chosen(bagSize: number, trials: number): string {
  const position = positionOf(
    { setup: twoPlayerSetup(list), board: boardWith(['8L CA']), rack: [...'BT'], bagSize },
    list,
  );
  const unseen = rackOf(list.graph.alphabet, [...'ZZZZ'.padEnd(bagSize + 7, 'E')]);
  const evaluation = evaluate({ ...position, unseen, smallestBagForExchange: Infinity });
  const plays = [...candidatesByEquity(evaluation)].filter(({ play }) => play !== null);
  const choice = choiceFor(
    evaluation,
    simulateForBest(evaluation, plays, { lead: 0, random: seededRandom(1), timeIsUp: timeUpAfter(trials) }),
  );
  return choice.kind === 'play' ? choice.word : choice.kind;
}

test.each([12, 2])('with %i tiles in the bag, it gives up points to deny the opponent more', (bagSize) => {
  expect([chosen(bagSize, 0), chosen(bagSize, 100)]).toEqual(['CAB', 'CAT']);
});
