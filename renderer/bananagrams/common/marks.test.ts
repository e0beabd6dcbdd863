import { expect, test } from 'vitest';
import { afterMove } from '../../../shared/bananagrams/layout.ts';
import { split, staircase, type Choices, type Table } from '../../../shared/bananagrams/testing/table.ts';
import { marksOn } from './marks.ts';

/** The first seat has laid words of four, three and two tiles, and has the rest in hand. */
function begun(choices: Choices, { firstIsBad = true } = {}): Table {
  const table = split(choices);
  if (firstIsBad) table.ban(0, 4);
  table.send(0, { type: 'move', tiles: staircase(table.layout(0), [4, 3]).slice(0, 7) });
  return table;
}

function verdicts(table: Table, shortestWord = 2): Record<number, string> {
  const marks = marksOn(table.layout(0), table.view(0), shortestWord);
  return Object.fromEntries(marks.map(({ tiles, verdict }) => [tiles.length, verdict]));
}

const WAYS = ['classic', 'equal-shares', 'no-peeling', 'solitaire', 'cooperative'] as const;

test.each(WAYS)('in %s with words judged as you build, each is marked as it is laid', (way) => {
  expect(verdicts(begun({ way, checking: 'live' }))).toEqual({ 4: 'bad', 3: 'good', 2: 'good' });
});

test('a word under the seat’s shortest is short, though the list has it', () => {
  const table = begun({ checking: 'live', seats: [{ shortestWord: 3 }, {}] });
  expect(verdicts(table, 3)).toEqual({ 4: 'bad', 3: 'good', 2: 'short' });
});

test('a word that the host has not seen yet has no mark', () => {
  const table = split({ checking: 'live' });
  const ahead = afterMove(table.layout(0), staircase(table.layout(0), [4]).slice(0, 4));
  expect(marksOn(ahead, table.view(0), 2)).toEqual([]);
});

test.each([...WAYS.map((way) => [way, 'at-the-end'] as const), ['classic', 'at-peel'] as const])(
  'in %s with words judged %s, neither the marks nor the view tell a bad word from a good one',
  (way, checking) => {
    const [bad, good] = [begun({ way, checking }), begun({ way, checking }, { firstIsBad: false })];
    expect(verdicts(bad)).toEqual({});
    for (const viewer of [0, null]) expect(bad.view(viewer)).toEqual(good.view(viewer));
  },
);

test('a whole grid in Classic is not marked either, before or after its peel', () => {
  const table = begun({});
  table.build(0, [4, 3]);
  expect(verdicts(table)).toEqual({});
  expect([table.peel(0), verdicts(table)]).toEqual(['ok', {}]);
});

test('a refused peel marks its bad word, and calls no other word good', () => {
  const table = begun({ checking: 'at-peel' });
  table.build(0, [4, 3]);
  table.peel(0);
  const refused = table.refusal?.code === 'bad-words' ? table.refusal.words : [];
  expect(marksOn(table.layout(0), table.view(0), 2, refused)).toMatchObject([{ tiles: { length: 4 }, verdict: 'bad' }]);
});
