import { expect, test } from 'vitest';
import { parseRack, proposeLeftovers } from './sheet.ts';
import { applyAll, initial } from './state.ts';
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

/** A set of so few tiles that the racks hold them all. */
function smallSet(letters: string, players = 2): Table {
  const table = new Table({ players });
  const kinds = [...new Set(letters)].map((face) => ({ face, count: letters.split(face).length - 1, value: 1 }));
  table.state = applyAll(initial({ ...table.state.setup, tileSet: { letters: kinds, blanks: 0 } }), table.events);
  return table;
}

test.each([
  { rule: 'transfer', out: 0, racks: ['', 'QI', 'a?'], scores: [42, 9, 9] },
  { rule: 'double', out: 0, racks: ['', 'QI', 'a?'], scores: [54, 20, 10] },
  { rule: 'double', out: null, racks: ['Z', 'QI', 'A'], scores: [20, 9, 9] },
] as const)('$racks are left under the $rule rule', ({ rule, out, racks, scores }) => {
  const table = new Table({ players: 3, rules: { leftovers: rule } }).after('30', '20', '10');
  expect(table.end(out, racks)).toBeUndefined();
  expect(table.view.scores).toEqual(scores);
});

test('a tie goes to the higher score before the leftovers', () => {
  const table = new Table().after('20', '40');
  table.end(0, ['', 'Q']);
  expect(table.view.result?.standings).toEqual([
    { seat: 1, rank: 1, score: 30 },
    { seat: 0, rank: 2, score: 30 },
  ]);
});

test('a correction after the end changes the result, and the game can be reopened', () => {
  const table = new Table().after('20', '50');
  table.end(0, ['', 'Q']);
  table.correct('edit', 0, '35');
  expect(table.view.result?.standings[0]).toEqual({ seat: 0, rank: 1, score: 45 });
  expect(table.enter('5')).toEqual({ code: 'not-in-play' });
  table.send({ type: 'reopen' });
  expect(table.after('5').view).toMatchObject({ phase: 'playing', scores: [40, 50], result: null });
});

test('a whole board tells who went out, and with what the other is left', () => {
  const table = smallSet('AEINRSTDGOQUXZ').after('8H RETAINS');
  expect(table.view.seemsOver).toBe(true);
  expect(proposeLeftovers(table.view)).toEqual({ out: 0, racks: [[], [...'DGOQUXZ']], unplaced: [] });

  const warnings = [{ code: 'leftovers-differ', missing: ['Z'], extra: [] }];
  expect(table.end(0, ['', 'DGOQUX'])).toEqual({ code: 'warnings', warnings });
  expect(table.end(0, ['', 'DGOQUX'], true)).toBeUndefined();
});

test('of two unknown racks, one tells the other', () => {
  const { view } = smallSet('AEINRSTBBBBBBBCCCCCCC', 3).after('8H RETAINS');
  expect(proposeLeftovers(view).racks).toEqual([[], null, null]);
  expect(proposeLeftovers(view, [null, [...'BBBBBBC']]).racks[2]).toEqual([...'BCCCCCC']);
});

test('a board with a gap proposes nothing', () => {
  expect(proposeLeftovers(new Table().after('22').view)).toEqual({ out: null, racks: [null, null], unplaced: null });
});

test('passes do not end the game by themselves', () => {
  const table = new Table().after('22', '-', '-', '-', '-');
  expect(table.view).toMatchObject({ seemsOver: true, result: null });
  table.end(null, ['A', 'B']);
  expect(table.view.result?.ending).toEqual({ how: 'all-pass-twice' });
});

test('typed leftovers are tiles', () => {
  const { tileSet } = new Table({ language: 'spanish' }).state.setup;
  expect(['llñ?', 'l l', '', 'k'].map((text) => parseRack(text, tileSet))).toEqual([
    ['LL', 'Ñ', '?'],
    ['L', 'L'],
    [],
    undefined,
  ]);
});
