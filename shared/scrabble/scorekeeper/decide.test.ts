import { expect, test } from 'vitest';
import { endWith, forfeitBy } from '../ending.ts';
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
  table.challenge(1);
  table.overrule(0, 1, true);
  expect(table.sheet()).toEqual(['0 played 22', '1 turn-lost 0']);
  table.overrule(0, 1, null);
  expect(table.view).toMatchObject({ turns: [{ verdict: null }], scores: [22, 0], toEnter: 1 });
});

test('a verdict is marked for as long as the table has it reversed', () => {
  const table = new Table().after('8G GOJ');
  table.challenge(1);
  const marks = [false, true, true, false, null, true].map((good) => {
    table.overrule(0, 1, good);
    const [play] = table.view.turns;
    return play?.type === 'played' && play.verdict?.overruled === true;
  });
  expect(marks).toEqual([false, true, true, false, false, false]);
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

test('the leftovers are remembered while the table plays on', () => {
  const table = new Table().after('20', '50');
  table.end(0, ['', 'QI']);
  table.send({ type: 'reopen' });
  expect(table.after('5').view.earlierResult).toMatchObject({
    ending: { how: 'went-out', seat: 0 },
    tallies: [{ rack: [] }, { rack: ['Q', 'I'] }],
  });
});

/** Bo goes out, gains 9 for an H that is worth 4, and loses 10 on time: as a record might have it. */
function openedRecord(): Table {
  const table = new Table({ rules: { leftovers: 'double' } }).after('10', '6');
  const sums = [
    { rack: ['H'], leftovers: 0, overtime: 0 },
    { rack: [], leftovers: 9, overtime: -10 },
  ];
  return table.record(endWith(table.state, { how: 'went-out', seat: 1 }, sums, 0));
}

test.each([
  { playsOn: false, left: 'H', scores: [10, 5] },
  { playsOn: true, left: 'H', scores: [10, 5] },
  { playsOn: false, left: 'A', scores: [10, -2] },
  { playsOn: true, left: 'A', scores: [10, -2] },
])(
  'a record’s time penalty outlasts ending again with $left left (plays on: $playsOn)',
  ({ playsOn, left, scores }) => {
    const table = openedRecord();
    if (playsOn) table.send({ type: 'reopen' });
    table.end(1, [left, '']);
    expect(table.view.scores).toEqual(scores);
  },
);

test('a record’s forfeit outlasts ending again', () => {
  const table = new Table().after('300', '6');
  const sums = [-100, 0].map((overtime) => ({ rack: [], leftovers: 0, overtime }));
  table.record(endWith(table.state, forfeitBy(0), sums, 0)).end(null, ['', '']);
  expect(table.view.result?.standings).toEqual([
    { seat: 1, rank: 1, score: 6 },
    { seat: 0, rank: 2, score: 200 },
  ]);
});

test('a player who resigned in a record is passed over, and comes last', () => {
  const table = new Table({ players: 3 }).after('10', '90', '10', '10');
  table.record({ type: 'revised', from: 4, turns: [{ type: 'resigned', seat: 1 }] });
  expect(table.after('5').sheet().at(-1)).toBe('2 scored 5');
  table.end(null, ['', '', '']);
  expect(table.view.result?.standings.map(({ seat }) => seat)).toEqual([0, 2, 1]);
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
