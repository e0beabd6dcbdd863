import { expect, test } from 'vitest';
import { builtInList } from '../../../../electron/host/words/lists.ts';
import { selfPlay } from '../../../../scripts/training/samples.ts';
import { seededRandom } from '../../../base/random.ts';
import { twoPlayerSetup } from '../match.ts';
import { candidatesByEquity, cellsAfter } from './equity.ts';
import { openingsValues } from './openings.ts';
import { positionOf } from './position.ts';

test('a board that is updated for a play has the value of that board worked out afresh', () => {
  const list = builtInList('english');
  const start = positionOf({ setup: twoPlayerSetup(list), board: [], rack: [], bagSize: 0 }, list);
  const values = new Set<number>();
  for (const evaluation of selfPlay(start, seededRandom(1))) {
    const all = [...candidatesByEquity(evaluation)];
    const candidates = all.filter((_, index) => index % Math.ceil(all.length / 10) === 0);
    const afresh = candidates.flatMap((candidate) => {
      const position = { ...evaluation.position, cells: cellsAfter(evaluation, candidate) };
      return openingsValues({ ...evaluation, position }, [{ ...candidate, play: null }]);
    });
    expect(openingsValues(evaluation, candidates)).toEqual(afresh);
    for (const value of afresh) values.add(value);
  }
  expect(values.size).toBeGreaterThan(100);
});
