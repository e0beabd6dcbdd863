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

function prospectAt({ board, rack, other }: Ending): Evaluation {
  const position = positionOf({ setup, board, rack, bagSize: 0 }, list);
  return evaluate({ ...position, unseen: rackOf(list.graph.alphabet, other) });
}

/** Tries everything. */
function trueSpread(ending: Ending, prospect: Evaluation, option: Candidate): number {
  const { board, rack, other, passed } = ending;
  const choice = choiceFor(prospect, option);
  const tiles = choice.kind === 'play' ? choice.tiles : [];
  const kept = without(rack, tiles.map(rackFace));
  if (kept.length === 0) return option.score + 2 * rackValue(setup.tileSet, other);
  if (tiles.length === 0 && passed) return rackValue(setup.tileSet, other) - rackValue(setup.tileSet, rack);
  const next = { board: [...board, ...tiles], rack: other, other: kept, passed: tiles.length === 0 };
  const theirs = prospectAt(next);
  return option.score - Math.max(...[...candidatesByEquity(theirs)].map((reply) => trueSpread(next, theirs, reply)));
}

test('given time, it finds the best spread, which the best-looking play often is not', () => {
  const gains = range(25).map((seed) => {
    const tiles = draw([...'AAEETTXQZ'], 5, seededRandom(seed));
    const ending = { board: boardWith(['8G TEA']), rack: tiles.slice(0, 3), other: tiles.slice(3), passed: false };
    const prospect = prospectAt(ending);
    const options = [...candidatesByEquity(prospect)];
    const spreads = options.map((option) => trueSpread(ending, prospect, option));
    const found = spreads[options.indexOf(solveEndgame(prospect, options, () => false))]!;
    expect(found).toBe(Math.max(...spreads));
    return found - spreads[0]!;
  });
  expect(gains.filter((gain) => gain > 0).length).toBeGreaterThan(2);
});

test('with no time, it makes the best-looking play', () => {
  const prospect = prospectAt({ board: boardWith(['8G TEA']), rack: [...'AXQZ'], other: [...'ET'], passed: false });
  const options = [...candidatesByEquity(prospect)];
  expect(solveEndgame(prospect, options, () => true)).toBe(options[0]);
});
