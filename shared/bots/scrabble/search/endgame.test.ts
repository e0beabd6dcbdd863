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
import { listOf, timeUpAfter } from '../testing/fixtures.ts';
import { enableList, knownEndgames, NO_POSITIONS } from '../testing/known-positions.ts';
import { endgameSolver } from './endgame.ts';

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

const ENDINGS = range(40).map((seed) => {
  const tiles = draw([...'AAEETTXQZ'], 5 + (seed % 2), seededRandom(seed));
  const board = boardWith(['8G TEA']);
  const ending = { board, rack: tiles.slice(0, 3), other: tiles.slice(3), passed: seed % 5 === 0 };
  const evaluation = evaluationAt(ending);
  const candidates = [...candidatesByEquity(evaluation)];
  const spreads = candidates.map((candidate) => trueSpread(ending, evaluation, candidate));
  return { candidates, spreads, solver: () => endgameSolver(evaluation, ending.passed) };
});

test('given time, it proves the best spread, which the play of highest equity often is not', () => {
  const gains = ENDINGS.map(({ candidates, spreads, solver }) => {
    const { candidate, spread, isExact } = solver()(candidates, () => false);
    const best = Math.max(...spreads);
    expect([spreads[candidates.indexOf(candidate)], spread, isExact]).toEqual([best, best, true]);
    return spread - spreads[0]!;
  });
  expect(gains.filter((gain) => gain > 0).length).toBeGreaterThan(2);
});

test('one solver values each candidate in turn, with what it learnt from the others', () => {
  for (const { candidates, spreads, solver } of ENDINGS) {
    const solve = solver();
    expect(candidates.map((candidate) => solve([candidate], () => false).spread)).toEqual(spreads);
  }
});

test('wherever time runs out, what it calls exact is so, and a later call is not misled', () => {
  const seen = new Set<boolean>();
  for (const { candidates, spreads, solver } of ENDINGS) {
    const best = Math.max(...spreads);
    for (const steps of [0, 1, 2, 3, 5, 8, 13, 21, 34]) {
      const solve = solver();
      const { candidate, spread, isExact } = solve(candidates, timeUpAfter(steps));
      seen.add(isExact);
      expect(Number.isInteger(spread)).toBe(true);
      if (isExact) expect([spreads[candidates.indexOf(candidate)], spread]).toEqual([best, best]);
      expect(solve(candidates, () => false)).toMatchObject({ spread: best, isExact: true });
    }
  }
  expect(seen.size).toBe(2);
});

test('finds the spreads of a sample of the known endgames, within 3,000 positions each', ({ skip }) => {
  skip(NO_POSITIONS !== undefined, NO_POSITIONS);
  const enable = enableList();
  const endgames = knownEndgames().filter((_, index) => index % 4 === 0);
  const found = endgames.map(({ board, rack }) => {
    const evaluation = evaluate(positionOf({ setup, board, rack, bagSize: 0 }, enable));
    return endgameSolver(evaluation)([...candidatesByEquity(evaluation)], timeUpAfter(3000)).spread;
  });
  expect(found).toEqual(endgames.map(({ spread }) => spread));
});
