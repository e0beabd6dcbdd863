import { expect, test, vi } from 'vitest';
import type { Reply } from '../../../shared/protocol/views.ts';
import type { Command } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { Table } from '../../../shared/scrabble/scorekeeper/testing/table.ts';
import { currentNotice } from '../../ui/notice.svelte.ts';
import { TurnEntry } from './turn-entry.svelte.ts';
import { describeChange, describeKept, describeLine } from './wording.ts';

const nameOf = (seat: number): string => ['Ann', 'Bo', 'Cy'][seat]!;

/** An entry line at a table. What it sends is on its way until the next await. */
function lineAt(table: Table, { hasBoard = true, isOlderHouse = false } = {}) {
  const pending: Command[] = [];
  const act = vi.fn(async (command: Command): Promise<Reply> => {
    pending.push(command);
    await Promise.resolve();
    pending.shift();
    return { number: 0, refusal: table.send(command) };
  });
  const client = {
    get game() {
      return isOlderHouse ? { ...table.view, undo: undefined, redo: undefined } : table.view;
    },
    pending,
    act,
    nameOf,
  };
  const entry = new TurnEntry(client, () => hasBoard);
  const type = (text: string): Promise<void> => {
    entry.write(text);
    return entry.enter();
  };
  return { entry, type, act };
}

const sheetOf = ({ view }: Table): string[] => view.turns.map((turn) => describeLine(turn, nameOf));

function othersOf({ preview }: TurnEntry): string[] {
  const others = preview?.ok ? preview.value.others : [];
  return others.map((other) => [other.before!, other.after!].map(({ turn }) => describeLine(turn, nameOf)).join(' > '));
}

test('after a warning, the player who is shown gets the points', async () => {
  const table = new Table({ players: 3 }).after('10', '20');
  const { entry, type } = lineAt(table);
  table.enter('30', { seat: 0, anyway: true });

  entry.correct('insert', 2);
  expect(nameOf(entry.player)).toBe('Cy');
  entry.giveTo(0);
  await type('14');
  expect(entry.warnings).toEqual([{ code: 'out-of-order', expected: 2 }]);
  entry.giveTo(2);
  expect(entry.warnings).toEqual([]);
  await entry.enter();
  expect(sheetOf(table)).toEqual(['Ann’s 10', 'Bo’s 20', 'Cy’s 14', 'Ann’s 30']);
});

test('overruling one warning does not overrule the next', async () => {
  const table = new Table({ players: 3 }).after('10');
  const { entry, type } = lineAt(table);
  entry.giveTo(0);
  await type('14');
  entry.giveTo(2);
  await entry.enter();
  expect(table.view.scores).toEqual([10, 0, 0]);
  await entry.enter();
  expect(table.view.scores).toEqual([10, 0, 14]);
});

test.each([{ hasBoard: true }, { hasBoard: false }, { isOlderHouse: true }])(
  'a number alone changes the score and keeps the word: %o',
  async (device) => {
    const table = new Table().after('8H HOUSE', 'H8 HAT', '10H TAXI');
    const { entry, type } = lineAt(table, device);
    entry.correct('edit', 0);
    await type('20');
    expect(sheetOf(table)).toEqual(['Ann’s HOUSE 20', 'Bo’s HAT 6', 'Ann’s TAXI 27']);
  },
);

test('a removal that shortens a later word shows it, waits, and can be undone and redone', async () => {
  const table = new Table().after('8H HOUSE', 'H8 HAT');
  const { entry } = lineAt(table);
  entry.correct('edit', 0);
  await entry.remove();
  expect(othersOf(entry)).toEqual(['Bo’s HAT 6 > Bo’s AT 2']);
  expect(table.view.turns).toHaveLength(2);
  await entry.enter();
  expect(sheetOf(table)).toEqual(['Bo’s AT 2']);

  await entry.undoOrRedo('undo');
  expect(currentNotice()?.text).toBe('Undid removing turn 1.');
  expect(sheetOf(table)).toEqual(['Ann’s HOUSE 18', 'Bo’s HAT 6']);
  await entry.undoOrRedo('redo');
  expect(sheetOf(table)).toEqual(['Bo’s AT 2']);
});

test('a new word that changes a later one takes a second Enter', async () => {
  const table = new Table().after('8H HOUSE', 'H8 HAT');
  const { entry, type } = lineAt(table);
  entry.correct('edit', 0);
  await type('8H MOUSE');
  expect(othersOf(entry)).toEqual(['Bo’s HAT 6 > Bo’s MAT 5']);
  expect(table.view.scores).toEqual([18, 6]);
  await entry.enter();
  expect(table.view.scores).toEqual([16, 5]);
});

test.each([
  { shifts: true, others: ['Cy’s 30 > Ann’s 30', 'Ann’s 40 > Bo’s 40'], scores: [40, 60, 7] },
  { shifts: false, others: [], scores: [50, 20, 37] },
])('a forgotten turn offers to shift the later ones: $shifts', async ({ shifts, others, scores }) => {
  const table = new Table({ players: 3 }).after('10', '20', '30', '40');
  const { entry } = lineAt(table);
  entry.correct('insert', 2);
  expect(entry.mayShift).toBe(true);
  entry.shifts = shifts;
  entry.write('7');
  expect(othersOf(entry)).toEqual(others);
  await entry.enter();
  expect(table.view.scores).toEqual(scores);
});

test('a chosen turn is given to another player whole, and one that is only looked at is not sent', async () => {
  const table = new Table().after('8H HOUSE 22');
  const { entry, act } = lineAt(table);
  entry.correct('edit', 0);
  await entry.enter();
  expect(act).not.toHaveBeenCalled();

  entry.correct('edit', 0);
  entry.giveTo(1);
  expect(describeChange(entry.change!, entry.replaced, nameOf)).toBe('Ann’s HOUSE 22 goes to Bo.');
  const { board } = table.view;
  await entry.enter();
  expect(table.view).toMatchObject({ scores: [0, 22], board });
});

test('the line says that a verdict goes with its word', async () => {
  const table = new Table().after('8H HZT');
  table.challenge(1);
  const { entry } = lineAt(table);
  entry.correct('edit', 0);
  entry.write('8H HAT');
  expect(entry.preview?.ok && describeKept(entry.change!, entry.preview.value)).toMatch(/old verdict goes/);
  await entry.enter();
  expect(sheetOf(table)).toEqual(['Ann’s HAT 12']);
});

test('-5 takes points from the player shown and uses no turn, and is corrected like any score', async () => {
  const table = new Table().after('20');
  const { entry, type } = lineAt(table);
  entry.giveTo(0);
  await type('-10');
  expect(table.view).toMatchObject({ scores: [10, 0], toEnter: 1 });
  entry.correct('edit', 1);
  expect(entry.text).toBe('-10');
  await type('-5');
  expect(table.view).toMatchObject({ scores: [15, 0], toEnter: 1 });
  await type('=3');
  expect(table.view.turns.at(-1)).toMatchObject({ type: 'exchanged', seat: 1, count: 3 });
});

test('the bingo key and worked-out words add to the sum, in any order', async () => {
  const table = new Table();
  const { entry } = lineAt(table, { hasBoard: false });
  entry.toggleBingo();
  expect(entry.change).toBeUndefined();
  entry.add(24);
  entry.add(7);
  await entry.enter();
  expect(table.view.scores).toEqual([81, 0]);
  expect(entry.isBingo).toBe(false);

  entry.correct('edit', 0);
  entry.add(12);
  expect(entry.text).toBe('12');
});

test('a second Pass or Undo that is pressed before the first has arrived does nothing', async () => {
  const table = new Table().after('10');
  const { entry } = lineAt(table);
  await Promise.all([entry.enterTyped('-'), entry.enterTyped('-')]);
  expect(sheetOf(table)).toEqual(['Ann’s 10', 'Bo’s pass']);
  expect(entry.text).toBe('');
  await Promise.all([entry.undoOrRedo('undo'), entry.undoOrRedo('undo')]);
  expect(sheetOf(table)).toEqual(['Ann’s 10']);
});

test('after a bare score a word is placed by a tap, and is never put down at a guess', async () => {
  const table = new Table().after('22');
  const { entry } = lineAt(table);
  entry.write('SAT');
  expect(entry.places).toEqual([]);
  expect(entry.change).toBeUndefined();
  entry.write('SAT 17');
  expect(entry.change).toMatchObject({ entry: { kind: 'score', points: 17 } });

  entry.write('SAT');
  entry.tapSquare({ row: 7, col: 9 });
  expect(entry.text).toBe('8J SAT');
  entry.tapSquare({ row: 7, col: 9 });
  expect(entry.text).toBe('J8 SAT');
  await entry.enter();
  entry.write('TO');
  expect(entry.places.length).toBeGreaterThan(0);
  expect(entry.places.every(({ joins }) => joins)).toBe(true);
});
