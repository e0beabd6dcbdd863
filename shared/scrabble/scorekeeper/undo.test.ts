import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import saved from './fixtures/undo-and-forfeit.json' with { type: 'json' };
import { scorekeeper, view } from './game.ts';
import { Table } from './testing/table.ts';

test('a whole game is undone to the empty sheet, and redone, with each step named', () => {
  const table = new Table();
  const steps = [
    () => table.enter('8G GOJ'),
    () => table.challenge(1),
    () => table.overrule(0, 1, true),
    () => table.enter('14'),
    () => table.end(0, ['', 'Q']),
    () => table.correct('edit', 2, '41'),
    () => table.end(0, ['', 'A']),
    () => table.send({ type: 'reopen' }),
    () => table.remove(2),
  ];
  const sheet = () => {
    const { turns, scores, board, result, phase, toEnter, undo } = table.view;
    return { turns, scores, board, result, phase, toEnter, undo };
  };
  const sheets = [sheet(), ...steps.map((step) => step() ?? sheet())];

  const undone = steps.map(() => table.undoOrRedo('undo') ?? sheet());
  expect(undone).toEqual(sheets.slice(0, -1).toReversed());
  expect(table.undoOrRedo('undo')).toEqual({ code: 'nothing-to-undo' });
  expect(table.view.redo).toEqual({ action: 'enter', line: 0, seat: 0, points: 22 });

  expect(steps.map(() => table.undoOrRedo('redo') ?? sheet())).toEqual(sheets.slice(1));
  expect(table.undoOrRedo('redo')).toEqual({ code: 'nothing-to-redo' });
  expect(table.view.undo).toEqual({ action: 'remove', line: 2, seat: 0, points: 41 });
});

test('two devices that undo at once undo one step', () => {
  const table = new Table().after('10', '20');
  const undo = { type: 'undo', turn: table.view.turn } as const;
  expect([table.send(undo), table.send(undo)]).toEqual([undefined, { code: 'sheet-changed' }]);
  expect(table.view.scores).toEqual([10, 0]);
});

test('a new step leaves nothing to redo, and one that changes nothing is no step', () => {
  const table = new Table().after('10', '20');
  table.undoOrRedo('undo');
  table.correct('edit', 0, '10');
  expect(table.view).toMatchObject({ undo: { action: 'enter', line: 0 }, redo: { line: 1 } });
  table.after('5').end(null, ['', '']);
  table.wait(5);
  table.end(null, ['', '']);
  expect(table.view.redo).toBeNull();
  table.undoOrRedo('undo');
  expect(table.view.result).toBeNull();
});

test('the last hundred steps are kept, through a restart too', () => {
  const table = new Table().after(...range(103).map(() => '1'));
  table.state = table.replayed();
  const refusals = range(101).map(() => table.undoOrRedo('undo'));
  expect([refusals.filter(Boolean), table.view.turns.length]).toEqual([[{ code: 'nothing-to-undo' }], 3]);
});

test('a sheet that was saved without steps opens with its totals, and its clock raises no alarm', () => {
  const table = new Table({ everySeat: { timer: { kind: 'game', minutes: 25 } } }).record(
    { type: 'revised', from: 0, turns: [{ type: 'scored', seat: 0, points: 22, verdict: null }] },
    { type: 'clocked', reading: { toMove: 0, since: 0, timeUsed: [0, 0], stoppedAt: null, unentered: 1 } },
  );
  expect(table.view).toMatchObject({ scores: [22, 0], undo: null, clockDisagrees: false });
});

test('saved steps, an overruled verdict and a forfeit open as they were', () => {
  const game = view(saved.events.reduce(scorekeeper.apply, scorekeeper.initial(saved.setup)));
  expect(game).toMatchObject({
    turns: [{ verdict: { good: true, overruled: true } }, { points: 14 }],
    scores: [22 - 100, 14],
    result: { ending: { forfeit: 0 } },
    undo: { action: 'end' },
  });
});
