import { expect, test } from 'vitest';
import { without } from '../../base/lists.ts';
import { seededRandom } from '../../base/random.ts';
import type { Choice } from '../../scrabble/advice.ts';
import { boardWith, tilesOf } from '../../scrabble/testing/table.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import { analyse, type Analysis, type PositionToAnalyse } from './analysis.ts';
import { twoPlayerSetup } from './match.ts';
import { listOf } from './testing/fixtures.ts';

const list = listOf('AT ATE AX AXE EAT EX QAT TAX TEA TEAS ZA');
const board = boardWith(['8G TEA']);

/** The time runs out after so many looks at it. */
function analysed(position: Partial<PositionToAnalyse> & { rack: string[] }, looks = 20): Analysis {
  let looked = 0;
  return analyse(
    { setup: twoPlayerSetup(list), board, bagSize: 83, lead: 0, passed: false, count: 3, ...position },
    { list, random: seededRandom(1), timeUsed: () => looked++ / looks },
  );
}

/** A set that holds only the board and the two racks. */
function ending(rack: string, other: string): Partial<PositionToAnalyse> & { rack: string[] } {
  const faces = [...`TEA${rack}${other}`];
  const letters = TILE_SETS.english.letters.map((letter) => ({
    ...letter,
    count: faces.filter((face) => face === letter.face).length,
  }));
  return { setup: { ...twoPlayerSetup(list), tileSet: { letters, blanks: 0 } }, rack: [...rack], bagSize: 0 };
}

function play(text: string): Choice {
  return {
    kind: 'play',
    at: { row: 0, col: 0, direction: 'across' },
    word: '',
    length: 0,
    tiles: tilesOf(text),
    score: 0,
  };
}

function names({ choices }: Analysis): string[] {
  return choices.map(({ choice }) => (choice.kind === 'play' ? choice.word : choice.kind));
}

test('with a bag, the same choices win more often from further ahead, and nothing is called exact', () => {
  const [behind, level, ahead] = [-100, 0, 100].map((lead) => analysed({ rack: [...'AEISTXZ'], lead }));
  const chances = [behind!, level!, ahead!].map(({ choices }) => choices[0]!.winChance);
  expect(chances).toEqual(chances.toSorted());
  expect(chances[2]! - chances[0]!).toBeGreaterThan(0.5);
  expect(level).toMatchObject({ isExact: false, choices: { length: 3 } });
});

test('the move made is valued beside the best, however poor, unless the list lacks its word', () => {
  const rack = [...'AEISTXZ'];
  const passing = analysed({ rack, made: { kind: 'pass' } });
  expect(passing.made?.choice.kind).toBe('pass');
  expect(passing.made!.winChance).toBeLessThan(passing.choices[0]!.winChance);
  expect(analysed({ rack, made: play('8J S') }).made?.choice).toMatchObject({ word: 'TEAS', leave: [...'AEITXZ'] });
  expect(analysed({ rack, made: play('8J Z') }).made).toBeUndefined();
});

test('with the bag empty, going out with TEAS gains 4 and twice the V, and is proved', () => {
  const analysis = analysed({ ...ending('S', 'V'), made: { kind: 'pass' } }, 1000);
  expect(names(analysis)).toEqual(['TEAS', 'pass']);
  // After a pass the V cannot be played, so the second pass costs one side 4 and the other 1.
  expect(analysis).toMatchObject({ isExact: true, choices: [{ spread: 12 }, { spread: 3 }], made: { spread: 3 } });
});

test.each([
  { lead: -13, winChance: 0 },
  { lead: -12, winChance: 0.5 },
  { lead: -11, winChance: 1 },
])('a proved gain of 12 from a lead of $lead wins $winChance of the time', ({ lead, winChance }) => {
  expect(analysed({ ...ending('S', 'V'), lead }, 1000).choices[0]).toMatchObject({ winChance });
});

test('wherever time runs out, every spread of an exact answer is the true one', () => {
  const position = { ...ending('AEXT', 'AZQT'), count: 100 };
  const spreads = (analysis: Analysis) =>
    analysis.choices.map(({ choice, spread }) => JSON.stringify([choice, spread]));
  const truth = spreads(analysed(position, 1e9));
  const answers = [1, 10, 30, 100, 300, 1000].map((looks) => analysed(position, looks));
  expect(new Set(answers.map(({ isExact }) => isExact)).size).toBe(2);
  for (const answer of answers.filter(({ isExact }) => isExact)) expect(without(spreads(answer), truth)).toEqual([]);
});
