import { expect, test } from 'vitest';
import { Table } from './testing/table.ts';

test('bare scores and placed words mix, and the board says that it is incomplete', () => {
  const table = new Table().after('8G JOG', '14', '1A CAT', '-', '=3', 'A3 DOG 9');
  expect(table.sheet()).toEqual([
    '0 played 22',
    '1 scored 14',
    '0 played 15',
    '1 passed 0',
    '0 exchanged 0',
    '1 played 9',
  ]);
  expect(table.view).toMatchObject({ scores: [37, 9 + 14], gaps: [1], toEnter: 0 });
  expect(table.view.turns[5]).toMatchObject({ announced: 9, computed: 6 });
});

test.each([
  { before: [], text: '1A CAT', warning: { code: 'misses-the-star' } },
  { before: ['8G JOG'], text: '1A CAT', warning: { code: 'not-joined' } },
  { before: [], text: '8A RETAINER', warning: { code: 'too-many-tiles', count: 8, held: 7 } },
  { before: ['8G JOG'], text: 'H7 JO', warning: { code: 'too-many-copies', face: 'J' } },
  { before: ['22'], text: '14', seat: 0, warning: { code: 'out-of-order', expected: 1 } },
])('$text is warned of as $warning.code, and goes in anyway', ({ before, text, seat, warning }) => {
  const table = new Table().after(...before);
  expect(table.enter(text, { seat })).toEqual({ code: 'warnings', warnings: [warning] });
  expect(table.enter(text, { seat, anyway: true })).toBeUndefined();
  expect(table.sheet()).toHaveLength(before.length + 1);
});

test('a phony is warned of only where words are checked', () => {
  expect(new Table().enter('8G GOJ')).toBeUndefined();
  expect(new Table({ everySeat: { checkWords: true } }).enter('8G GOJ')).toEqual({
    code: 'warnings',
    warnings: [{ code: 'not-words', words: ['GOJ'] }],
  });
});

test('anyone may have the first turn', () => {
  const table = new Table({ players: 3 });
  expect(table.enter('10', { seat: 2 })).toBeUndefined();
  expect(table.after('20').view.scores).toEqual([20, 0, 10]);
});

test.each([
  { first: '22', second: '22', refusal: undefined },
  { first: '8G JOG', second: '8G JOG', refusal: undefined },
  { first: '8G JOG', second: '22', refusal: undefined },
  { first: '22', second: '23', refusal: { code: 'already-entered' } },
])('$first and $second from two devices count once', ({ first, second, refusal }) => {
  const table = new Table();
  const late = { type: 'enter', line: 0, entry: table.entry(second) } as const;
  expect(table.after(first).send(late)).toEqual(refusal);
  expect(table.view.scores).toEqual([22, 0]);
});

test('correcting an early turn rescores the later ones, but not a score that was announced', () => {
  const table = new Table().after('8G JOG', '8G JOGS', 'G8 JO 9');
  expect(table.correct('edit', 0, '8G ?JOG', { anyway: true })).toBeUndefined();
  expect(table.sheet()).toEqual(['0 played 6', '1 played 4', '0 played 9']);
  expect(table.view.turns[2]).toMatchObject({ computed: 2 });
});

test('once a gap is filled, a word that was entered over it plays through it', () => {
  const table = new Table().after('22', '8G JOGS');
  expect(table.view.scores).toEqual([22, 24]);
  expect(table.correct('edit', 0, '8G JOG', { anyway: true })).toBeUndefined();
  expect(table.view).toMatchObject({ scores: [22, 12], gaps: [], board: { length: 4 } });
});

test('a correction that a later play disagrees with is warned of, and that play keeps its score', () => {
  const table = new Table().after('8G JOG', '8G JOGS');
  const warnings = [{ code: 'later-plays-misfit', lines: [1] }, { code: 'other-turns-change' }];
  expect(table.correct('edit', 0, '8G DOGE')).toMatchObject({ code: 'warnings', warnings });
  table.correct('edit', 0, '8G DOGE', { anyway: true });
  expect(table.view).toMatchObject({ scores: [12, 12], gaps: [1] });
  table.correct('edit', 0, '8G DOG', { anyway: true });
  expect(table.view).toMatchObject({ scores: [10, 6], gaps: [] });
});

test('a forgotten turn is inserted, and one too many removed, once', () => {
  const table = new Table().after('10');
  table.enter('30', { seat: 0, anyway: true });
  table.correct('insert', 1, '20');
  expect(table.sheet()).toEqual(['0 scored 10', '1 scored 20', '0 scored 30']);

  const removal = { type: 'remove', turn: table.view.turn, line: 2 } as const;
  expect([table.send(removal), table.send(removal)]).toEqual([undefined, { code: 'sheet-changed' }]);
  expect(table.view).toMatchObject({ scores: [10, 20], toEnter: 0, toMove: 0 });
});

test('an adjustment takes no turn', () => {
  const table = new Table().after('10');
  table.send({ type: 'enter', line: 1, seat: 0, entry: { kind: 'adjustment', points: -4 } });
  expect(table.view).toMatchObject({ scores: [6, 0], toEnter: 1 });
});
