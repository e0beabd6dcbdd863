import { expect, test } from 'vitest';
import { range, without } from '../../../base/lists.ts';
import { draw, seededRandom } from '../../../base/random.ts';
import { rackFace } from '../../../scrabble/board.ts';
import type { PlacedTile } from '../../../scrabble/model.ts';
import { rackValue } from '../../../scrabble/score.ts';
import { boardWith } from '../../../scrabble/testing/table.ts';
import { choiceFor } from '../choices.ts';
import { candidatesByEquity, evaluate, type Candidate, type Evaluation } from '../evaluation/equity.ts';
import { positionOf } from '../evaluation/position.ts';
import { twoPlayerSetup } from '../match.ts';
import { rackOf } from '../movegen/cells.ts';
import { listOf } from '../testing/fixtures.ts';
import { solveEndgame } from './endgame.ts';

const list = listOf('AT ATE AX AXE EAT EX QAT TAX TEA ZA');
const setup = twoPlayerSetup(list);

interface Ending {
  readonly board: readonly PlacedTile[];
  readonly rack: readonly string[];
  readonly other: readonly string[];
  readonly passed: boolean;
}

function evaluationAt({ board, rack, other }: Ending): Evaluation {
  const position = positionOf({ setup, board, rack, bagSize: 0 }, list);
  return evaluate({ ...position, unseen: rackOf(list.graph.alphabet, other) });
}

/** Tries everything. */
function trueSpread(ending: Ending, evaluation: Evaluation, candidate: Candidate): number {
  const { board, rack, other, passed } = ending;
  const choice = choiceFor(evaluation, candidate);
  const tiles = choice.kind === 'play' ? choice.tiles : [];
  const kept = without(rack, tiles.map(rackFace));
  if (kept.length === 0) return candidate.score + 2 * rackValue(setup.tileSet, other);
  if (tiles.length === 0 && passed) return rackValue(setup.tileSet, other) - rackValue(setup.tileSet, rack);
  const next = { board: [...board, ...tiles], rack: other, other: kept, passed: tiles.length === 0 };
  const theirs = evaluationAt(next);
  return candidate.score - Math.max(...[...candidatesByEquity(theirs)].map((reply) => trueSpread(next, theirs, reply)));
}

test('given time, it finds the best spread, which the play of highest equity often is not', () => {
  const gains = range(25).map((seed) => {
    const tiles = draw([...'AAEETTXQZ'], 5, seededRandom(seed));
    const ending = { board: boardWith(['8G TEA']), rack: tiles.slice(0, 3), other: tiles.slice(3), passed: false };
    const evaluation = evaluationAt(ending);
    const candidates = [...candidatesByEquity(evaluation)];
    const spreads = candidates.map((candidate) => trueSpread(ending, evaluation, candidate));
    const found = spreads[candidates.indexOf(solveEndgame(evaluation, candidates, () => false))]!;
    expect(found).toBe(Math.max(...spreads));
    return found - spreads[0]!;
  });
  expect(gains.filter((gain) => gain > 0).length).toBeGreaterThan(2);
});

test('with no time, it makes the play of highest equity', () => {
  const evaluation = evaluationAt({ board: boardWith(['8G TEA']), rack: [...'AXQZ'], other: [...'ET'], passed: false });
  const candidates = [...candidatesByEquity(evaluation)];
  expect(solveEndgame(evaluation, candidates, () => true)).toBe(candidates[0]);
});
