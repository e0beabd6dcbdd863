import { expect, test } from 'vitest';
import { Table } from './testing/table.ts';

test.each([
  { play: '8G GOJ', cost: 'turn', sheet: ['0 played 0'], tiles: 0, next: 1 },
  { play: '8G JOG', cost: 'turn', sheet: ['0 played 22', '1 turn-lost 0'], tiles: 3, next: 0 },
  { play: '8G JOG', cost: 5, sheet: ['0 played 27'], tiles: 3, next: 1 },
  { play: '8G JOG', cost: 0, sheet: ['0 played 22'], tiles: 3, next: 1 },
] as const)('$play is challenged where a failure costs $cost', ({ play, cost, sheet, tiles, next }) => {
  const table = new Table({ rules: { failedChallenge: cost } }).after(play);
  table.challenge(1);
  expect(table.sheet()).toEqual(sheet);
  expect(table.view).toMatchObject({ board: { length: tiles }, toEnter: next, toMove: next, challengers: [] });
  expect(table.challenge(1)).toEqual({ code: 'nothing-to-challenge' });
});

test('one bad cross word takes the play off, and is named only if the rules say so', () => {
  const verdicts = [false, true].map((nameBadWords) => {
    const table = new Table({ rules: { nameBadWords } }).after('8G JOG', '9I AT');
    table.challenge(0);
    return table.view.turns[1];
  });
  expect(verdicts).toMatchObject([{ verdict: { good: false, named: [] } }, { verdict: { named: ['GA'] } }]);
});

test('the words of a bare score are typed', () => {
  const table = new Table().after('22');
  expect(table.challenge(1)).toEqual({ code: 'words-needed' });
  table.challenge(1, ['jog', 'xq']);
  expect(table.view).toMatchObject({ scores: [0, 0], gaps: [], turns: [{ judged: ['JOG', 'XQ'] }] });
});

test('a later player sits out when their turn comes', () => {
  const table = new Table({ players: 3 }).after('8G JOG');
  table.challenge(2);
  expect(table.view.turnsOwed).toEqual([0, 0, 1]);
  expect(table.after('5').sheet()).toEqual(['0 played 22', '1 scored 5', '2 turn-lost 0']);
});

test('the table may overrule a verdict, or strike the challenge out', () => {
  const table = new Table().after('8G GOJ');
  const overrule = (good: boolean | null) =>
    table.send({ type: 'overrule', turn: table.view.turn, line: 0, by: 1, good });
  table.challenge(1);
  overrule(true);
  expect(table.sheet()).toEqual(['0 played 22', '1 turn-lost 0']);
  overrule(null);
  expect(table.view).toMatchObject({ turns: [{ verdict: null }], scores: [22, 0], toEnter: 1 });
});
