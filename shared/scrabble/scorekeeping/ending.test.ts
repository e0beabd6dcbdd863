import { expect, test } from 'vitest';
import { parseRack, proposeLeftovers } from './leftovers.ts';
import { applyAll, initial } from './state.ts';
import { Table } from './testing/table.ts';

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
