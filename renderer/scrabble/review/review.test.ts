import { expect, test } from 'vitest';
import { twoPlayerSetup } from '../../../shared/bots/scrabble/match.ts';
import { listOf } from '../../../shared/bots/scrabble/testing/fixtures.ts';
import type { CoachedChoice, Coaching, ReviewedTurn } from '../../../shared/scrabble/advice.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { chancesOf, turningPoints } from './chances.ts';
import { choicesWith } from './choices.ts';
import { biggestMissesOf, movesOf } from './moves.ts';
import { describeCost, describeLimits, describeProof } from './wording.ts';

const setup = twoPlayerSetup(listOf('AA'));
const nameOf = (seat: number): string => ['Ann', 'Bo'][seat]!;

/** A game of which only the scores are known, with Ann first. */
function scoresOnly(...scores: number[]): Pick<View, 'setup' | 'turns' | 'result'> {
  const turns = scores.map((points, line): PublicTurn => ({ type: 'scored', seat: line % 2, points, verdict: null }));
  return { setup, turns, result: null };
}

function passWorth(value: number, more: object = {}): CoachedChoice {
  return { kind: 'pass', leave: [], value, ...more };
}

function reviewed(index: number, best: CoachedChoice, done: CoachedChoice, coaching?: Coaching): ReviewedTurn {
  const position = { index, seat: index % 2, board: [], rack: [], bagSize: 0, withdrawn: false, scores: [300, 290] };
  return { ...position, done, best: [best], cost: best.value - done.value, coaching };
}

function coached(possible: number, chance: number, grade: Coaching['grade']): Coaching {
  const [best, done] = [passWorth(60, { winChance: possible }), passWorth(10, { winChance: chance })];
  return { best: [best], done, grade, reasons: [], isExact: false };
}

test('with no racks the graph comes from the scores, and turns on the big play', () => {
  const game = scoresOnly(30, 30, 30, 110, 30, 30);
  const moves = movesOf(game, [], new Map());
  const chances = chancesOf(game, moves, 0);
  expect(chances).toHaveLength(7);
  expect(chances[2]).toBeGreaterThan(0.5);
  expect(chances[4]).toBeLessThan(0.3);
  expect(chancesOf(game, moves, 1)[4]).toBeCloseTo(1 - chances[4]!);
  expect(turningPoints(moves, chances).map(({ at }) => at)).toEqual([3]);
  expect(describeLimits(moves, 2).join(' ')).toMatch(/No move can be graded.*is estimated from the scores/);
});

test('the same lead counts for more as the bag runs out', () => {
  const game = scoresOnly(70, ...Array<number>(19).fill(30));
  const chances = chancesOf(game, movesOf(game, [], new Map()), 0);
  expect(chances[20]).toBeGreaterThan(chances[2]! + 0.1);
});

test('a refined answer replaces the first on the graph, and a blunder is a turning point', () => {
  const game = scoresOnly(30, 30, 30);
  const review = [reviewed(1, passWorth(0), passWorth(0), coached(0.5, 0.5, 'best'))];
  const moves = movesOf(game, review, new Map([[0, coached(0.8, 0.45, 'blunder')]]));
  const chances = chancesOf(game, moves, 0);
  expect(chances[2]).toBeCloseTo(0.55);
  expect(turningPoints(moves, chances).map(({ at }) => at)).toEqual([1]);
  expect(describeLimits(moves, 2)[0]).toMatch(/^1 of the 3 moves can be graded/);
});

test('a house of the first release is graded by points, and each player’s misses are their own', () => {
  const review = [40, 20, 0, 50].map((cost, index) => reviewed(index, passWorth(cost), passWorth(0)));
  const moves = movesOf(scoresOnly(0, 0, 0, 0), review, new Map());
  expect(moves.map(({ graded }) => graded?.coaching.grade)).toEqual(['blunder', 'mistake', 'best', 'blunder']);
  expect(biggestMissesOf(moves, 1).map(({ at }) => at)).toEqual([3, 1]);
  expect(describeLimits(moves, 2)[0]).toMatch(/older Tilehouse/);
});

test('a cost is told in chances, unless the game was all but decided', () => {
  expect(describeCost(coached(0.63, 0.41, 'blunder'))).toBe('Chance to win: 41%, where the best move gives 63%.');
  expect(describeCost(coached(0.99, 0.98, 'good'))).toBe(
    'It gives up about 50 points, but the game was all but decided.',
  );
});

test('only an exact endgame is called proved, with the margin at its end', () => {
  const turn = reviewed(0, passWorth(0), passWorth(0));
  const ending = { ...coached(1, 0, 'blunder'), done: passWorth(0, { spread: -14 }) };
  expect(describeProof(turn, ending, nameOf)).toBeUndefined();
  expect(describeProof(turn, { ...ending, isExact: true }, nameOf)).toMatch(/Bo ends 4 points ahead\.$/);
});

test.each([
  { value: 50, place: 0 },
  { value: 25, place: 1 },
  { value: 5, place: 2 },
])('a move worth $value that is not among choices of 30 and 20 is listed in its order', ({ value, place }) => {
  const byPoints = (worth: number) => passWorth(worth, { leave: [String(worth)] });
  const byChance = (worth: number) => ({ ...byPoints(-worth), winChance: worth / 100, spread: 0 });
  for (const choiceWorth of [byPoints, byChance]) {
    const [best, done] = [[30, 20].map(choiceWorth), choiceWorth(value)];
    const coaching: Coaching = { best, done, grade: 'best', reasons: [{ code: 'not-a-word' }], isExact: false };
    expect(choicesWith({ number: 0, turn: reviewed(0, best[0]!, done), coaching }, done).indexOf(done)).toBe(place);
  }
});
