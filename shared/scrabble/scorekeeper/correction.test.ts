import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { seededRandom } from '../../base/random.ts';
import { pointsOf } from '../score.ts';
import { offersShift, previewChange, seatMissingAt, type Change } from './correction.ts';
import { wordsMade, type LineChange } from './rewrite.ts';
import { scorekeeperSchemas, type SheetLine, type View } from './schemas.ts';
import { randomCorrection, randomTable } from './testing/random-entries.ts';
import { Table } from './testing/table.ts';

/** Each as "1 HAT 6 > 1 AT 2": the seat, the word or the kind of line, and the points, before and after. */
function otherChanges(table: Table, change: Change): string[] {
  const preview = previewChange(table.view, change);
  if (!preview.ok) throw new Error(preview.refusal.code);
  const written = (turn?: SheetLine): string =>
    turn ? `${turn.seat} ${turn.type === 'played' ? wordsMade(turn)[0] : turn.type} ${pointsOf(turn)}` : 'none';
  return preview.value.others.map(({ before, after }) => `${written(before?.turn)} > ${written(after?.turn)}`);
}

const score = (points: number) => ({ kind: 'score', points }) as const;

test('a number alone changes the score of a play, and keeps its word', () => {
  const table = new Table().after('8H HOUSE', 'H8 HAT', '10H TAXI');
  const { board, turns } = table.view;
  expect(table.correct('edit', 0, '20')).toBeUndefined();
  expect(table.view.turns).toEqual([
    { ...turns[0], announced: 20, score: expect.objectContaining({ total: 20 }) },
    turns[1],
    turns[2],
  ]);
  expect(table.view.board).toEqual(board);
});

test('a word that a removal would shorten is shown first', () => {
  const table = new Table().after('8H HOUSE', 'H8 HAT');
  expect(otherChanges(table, { type: 'remove', line: 0 })).toEqual(['1 HAT 6 > 1 AT 2']);
  expect(table.remove(0)).toMatchObject({
    warnings: [{ code: 'other-turns-change', changes: [{ before: { line: 1 }, after: { line: 0 } }] }],
  });
  expect(table.sheet()).toHaveLength(2);
  table.remove(0, true);
  expect(table.sheet()).toEqual(['1 played 2']);
});

test('an insert goes to the player whose turn is missing', () => {
  const table = new Table({ players: 3 }).after('10');
  table.enter('30', { seat: 2, anyway: true });
  expect([0, 1, 2].map((line) => seatMissingAt(table.view, line))).toEqual([2, 1, 0]);
  expect(offersShift(table.view, { type: 'insert', line: 1, entry: score(14) })).toBe(false);
  expect(table.correct('insert', 1, '14')).toBeUndefined();
  expect(table.view.scores).toEqual([10, 14, 30]);
});

test('an insert at a lost turn comes after it', () => {
  const table = new Table({ players: 3 }).after('8G JOG');
  table.challenge(1);
  expect(table.correct('insert', 1, '14')).toBeUndefined();
  expect(table.sheet()).toEqual(['0 played 22', '1 turn-lost 0', '2 scored 14']);
});

test('the turns after a forgotten one are shifted, as far as they went wrong, and an adjustment stays', () => {
  const table = new Table({ players: 3 }).after('10', '30', '-4', '11');
  table.enter('21', { seat: 1, anyway: true });
  table.enter('12', { seat: 0, anyway: true });
  const insert = { type: 'insert', line: 1, entry: score(20) } as const;
  expect(offersShift(table.view, insert)).toBe(true);
  expect(otherChanges(table, insert)).toEqual([]);
  expect(otherChanges(table, { ...insert, shift: true })).toEqual([
    '1 scored 30 > 2 scored 30',
    '2 scored 11 > 0 scored 11',
  ]);
  expect(table.correct('insert', 1, '20', { shift: true })).toMatchObject({ code: 'warnings' });
  table.correct('insert', 1, '20', { shift: true, anyway: true });
  expect(table.view.scores).toEqual([33, 41, 26]);
});

test.each([
  { change: { type: 'remove', line: 0 }, seats: [0, 1] },
  { change: { type: 'remove', line: 1 }, seats: [0, 1] },
  { change: { type: 'reassign', line: 0, seat: 2 }, seats: [2, 0, 1] },
] as const)('$change.type at line $change.line can shift the rest', ({ change, seats }) => {
  const table = new Table({ players: 3 }).after('10', '20', '30');
  table.send({ ...change, turn: table.view.turn, shift: true, anyway: true });
  expect(table.view.turns.map(({ seat }) => seat)).toEqual(seats);
});

test.each([
  { text: 'H8 HAT', verdict: null, points: 6, why: 'goes with the old word' },
  { text: '30', verdict: { good: false }, points: 0, why: 'stays with a new score' },
  { text: 'H8 H?ZT', verdict: { good: false }, points: 0, why: 'stays when a tile proves to be a blank' },
])('a verdict $why', ({ text, verdict, points }) => {
  const table = new Table().after('8H HOUSE', 'H8 HZT');
  table.challenge(0);
  expect(table.correct('edit', 1, text)).toBeUndefined();
  expect(table.view).toMatchObject({ turns: [{}, { verdict }], scores: [18, points] });
});

test.each([
  { text: '8G JOG', sheet: ['0 played 22', '1 turn-lost 0'] },
  { text: '8G DOG', sheet: ['0 played 22'] },
])('a verdict on a bare score, given for JOG, meets $text', ({ text, sheet }) => {
  const table = new Table().after('22');
  table.challenge(1, ['jog']);
  table.correct('edit', 0, text, { anyway: true });
  expect(table.sheet()).toEqual(sheet);
});

test('a later word that changes loses its verdict, and the turn that was lost for it', () => {
  const table = new Table().after('8G JOG', '8G JOGS');
  table.challenge(0);
  const edit = { type: 'edit', line: 0, entry: table.entry('8G DOG', { type: 'edit', line: 0 }) } as const;
  expect(otherChanges(table, edit)).toEqual(['1 JOGS 12 > 1 DOGS 6', '0 turn-lost 0 > none']);
  expect(otherChanges(table, { ...edit, entry: score(30) })).toEqual([]);
});

test('a play that is given to its challenger keeps its verdict, and the two swap places', () => {
  const table = new Table().after('8G JOG');
  table.challenge(1);
  const reassign = { type: 'reassign', line: 0, seat: 1 } as const;
  expect(otherChanges(table, reassign)).toEqual(['1 turn-lost 0 > none', 'none > 0 turn-lost 0']);
});

test.each([
  { text: '-5', points: -5 },
  { text: '5', points: 5 },
])('$text over an adjustment is still that player’s adjustment', ({ text, points }) => {
  const table = new Table().after('10', '-10');
  expect(table.correct('edit', 1, text)).toBeUndefined();
  expect(table.view).toMatchObject({ scores: [10, points], toEnter: 1 });
});

test('a record’s notes, racks and slips stay with their turns', () => {
  const table = new Table().after('8G JOG', '14');
  const turns = table.view.turns.map((turn, line) => ({ ...turn, notes: [`Note ${line}`], rack: ['J', 'O'] }));
  const slips = [0, 1].map(
    (line) => ({ of: 'score', line, sheetLine: line, seat: line, recorded: 1, computed: 2 }) as const,
  );
  const source = { title: null, lexicon: null, slips };
  table.record({ type: 'revised', from: 0, turns }, { type: 'imported', source });

  table.correct('edit', 0, '8G JOG 23');
  table.correct('edit', 1, '-');
  table.correct('insert', 0, '5');
  expect(table.view.turns.slice(1)).toMatchObject(turns.map(({ notes, rack }) => ({ notes, rack })));
  table.remove(1);
  expect(table.view.source?.slips).toMatchObject([{ line: 1, sheetLine: 1 }]);
  range(2).forEach(() => table.undoOrRedo('undo'));
  expect(table.view.source).toEqual(source);
});

function sheetOf({ turns, board, scores, result, turnsOwed, gaps }: View) {
  return { turns, board, scores, result, turnsOwed, gaps };
}

function apartFrom(changes: readonly LineChange[], side: keyof LineChange, turns: readonly SheetLine[]): SheetLine[] {
  for (const change of changes) expect(change[side]?.turn).toEqual(turns[change[side]?.line ?? -1]);
  return turns.filter((_, line) => !changes.some((change) => change[side]?.line === line));
}

test('a random correction does what its preview shows and no more, and is undone and redone exactly', () => {
  const met = new Set<string>();
  for (const seed of range(40)) {
    const random = seededRandom(1000 + seed);
    const table = randomTable(seed);
    for (let count = 0; count < 12; count++) {
      // As a page in another house reads it.
      const before = scorekeeperSchemas.view.parse(JSON.parse(JSON.stringify(table.view)));
      const command = { ...randomCorrection(before, random), anyway: false };
      const why = `seed ${seed}: ${JSON.stringify(command)}`;
      const preview = previewChange(before, command);
      const refusal = table.send(command);
      if (!preview.ok) {
        expect(refusal, why).toEqual(preview.refusal);
        continue;
      }

      const { turns, own, others, warnings } = preview.value;
      expect(refusal, why).toEqual(warnings.length > 0 ? { code: 'warnings', warnings } : undefined);
      if (others.length > 0) expect(warnings, why).toContainEqual({ code: 'other-turns-change', changes: others });
      if (refusal) table.send({ ...command, anyway: true });
      const after = table.view;
      expect(after.turns, why).toEqual(turns);
      expect(apartFrom([own, ...others], 'after', after.turns), why).toEqual(
        apartFrom([own, ...others], 'before', before.turns),
      );

      // A correction that changes nothing is no step.
      if (JSON.stringify(scorekeeperSchemas.view.parse(after).turns) === JSON.stringify(before.turns)) continue;
      table.undoOrRedo('undo');
      expect(sheetOf(table.view), why).toEqual(sheetOf(before));
      table.undoOrRedo('redo');
      expect(sheetOf(table.view), why).toEqual(sheetOf(after));
      for (const change of others) met.add(kindOf(change));
      if (after.result) met.add('after the end');
    }
    expect(table.replayed()).toEqual(table.state);
  }
  expect([...met].sort()).toEqual(['after the end', 'comes', 'goes', 'score', 'seat', 'verdict']);
});

function kindOf({ before, after }: LineChange): string {
  if (!before || !after) return before ? 'goes' : 'comes';
  if (before.turn.seat !== after.turn.seat) return 'seat';
  const [was, is] = [before, after].map(({ turn }) => 'verdict' in turn && turn.verdict !== null);
  return was === is ? 'score' : 'verdict';
}
