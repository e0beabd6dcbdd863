import { expect, test } from 'vitest';
import { timeUsedAt, turnDeadline } from '../clock.ts';
import type { Rules, Timer } from '../model.ts';
import { newClock, pressed, running } from './game-clock.ts';
import { scorekeeper } from './game.ts';
import { Table } from './testing/table.ts';

function started(timer: Timer = { kind: 'game', minutes: 1 }, rules?: Partial<Rules>): Table {
  const table = new Table({ rules, everySeat: { timer } });
  table.wait(100);
  table.send({ type: 'start-clock' });
  return table;
}

test('time counts only once a clock is started', () => {
  const untimed = new Table();
  expect(untimed.send({ type: 'start-clock' })).toEqual({ code: 'no-clock' });
  const tables = [untimed, new Table({ everySeat: { timer: { kind: 'game', minutes: 1 } } }), started()];
  expect(tables.map(({ state }) => scorekeeper.summary(state).timed)).toEqual([false, false, true]);
});

test('the clock runs ahead of the sheet, and late entries leave it alone', () => {
  const table = started();
  for (const seat of [0, 1]) {
    table.wait(10);
    table.send({ type: 'pass-clock', seat });
  }
  table.wait(5);
  expect(table.after('22').view).toMatchObject({ toMove: 0, toEnter: 1, unentered: 1 });
  table.after('12').wait(1);
  expect(table.secondsUsed()).toEqual([16, 10]);
});

test('an entry passes the clock if nobody has, and a press after it changes nothing', () => {
  const table = started();
  table.wait(10);
  table.after('22').send({ type: 'pass-clock', seat: 0 });
  table.wait(3);
  expect(table.secondsUsed()).toEqual([10, 3]);
});

test('a challenge stops the clock until it is started again', () => {
  const table = started().after('8G GOJ');
  table.wait(4);
  table.challenge(1);
  table.wait(60);
  table.send({ type: 'start-clock' });
  table.wait(1);
  expect(table.secondsUsed()).toEqual([0, 5]);
});

test('a clock passed by mistake is given back, and its time set', () => {
  const table = started();
  table.send({ type: 'pass-clock', seat: 0 });
  table.wait(20);
  table.send({ type: 'give-clock', seat: 0 });
  table.send({ type: 'set-clock', seat: 1, left: 60_000 });
  table.send({ type: 'set-clock', seat: 0, left: 40_000 });
  table.wait(1);
  expect([table.secondsUsed(), table.view.unentered]).toEqual([[21, 0], 0]);
});

test('a turn limit that runs out enters nothing, and more time can be given', () => {
  const table = started({ kind: 'turn', seconds: 30 });
  table.wait(45);
  expect([scorekeeper.due(table.state), turnDeadline(table.view, 0)]).toEqual([undefined, 130_000]);
  table.send({ type: 'set-clock', seat: 0, left: 10_000 });
  expect(turnDeadline(table.view, 0)).toBe(155_000);
});

test('each started minute over costs ten points at the end', () => {
  const table = started();
  table.wait(121);
  table.after('50', '20').end(null, ['', '']);
  expect(table.view.scores).toEqual([30, 20]);
});

test('a penalty that was earned outlasts other leftovers, and playing on', () => {
  const table = started();
  table.wait(61);
  table.after('50', '20').end(null, ['', '']);
  table.wait(600);
  table.end(null, ['', 'A']);
  expect(table.view.scores).toEqual([40, 19]);
  table.send({ type: 'reopen' });
  table.wait(600);
  table.end(null, ['', 'A']);
  expect([table.view.scores, table.secondsUsed()]).toEqual([
    [40, 19],
    [61, 0],
  ]);
});

test.each([
  { first: 'press', after: 0, seat: 0, toMove: 1, why: 'a double tap counts once' },
  { first: 'press', after: 0.6, seat: 1, toMove: 1, why: 'so does a press from a screen that has caught up' },
  { first: 'entry', after: 0.6, seat: 1, toMove: 1, why: 'and a press just after the entry' },
  { first: 'press', after: 1, seat: 1, toMove: 0, why: 'a second later it is the next turn' },
  {
    first: 'press',
    after: 0.2,
    seat: 1,
    own: true,
    toMove: 0,
    why: 'a press that is not marked shared counts at once',
  },
  { first: 'press', after: 0.2, seat: 0, own: true, toMove: 1, why: 'but not twice' },
])('$why', ({ first, after, seat, own, toMove }) => {
  const table = started();
  table.wait(10);
  if (first === 'entry') table.after('22');
  else table.send({ type: 'pass-clock', seat: 0 });
  table.wait(after);
  expect(table.send({ type: 'pass-clock', seat, ...(!own && { shared: true }) })).toBeUndefined();
  expect(table.view.toMove).toBe(toMove);
});

/** Each in turn takes five seconds and presses. */
function press(table: Table, times: number): void {
  for (let count = 0; count < times; count++) {
    table.wait(5);
    table.send({ type: 'pass-clock', seat: table.view.toMove });
  }
}

test('a clock that an entry leaves with the wrong player says so, until it is given to the right one', () => {
  const table = started();
  press(table, 2);
  expect(table.after('22').view).toMatchObject({ clockDisagrees: true, toMove: 0, toEnter: 1 });
  table.send({ type: 'give-clock', seat: 1 });
  expect(table.view).toMatchObject({ clockDisagrees: false, unentered: 0 });
});

test.each([{ entered: [] }, { entered: ['22', '14'] }])(
  'a table that only presses after $entered is not told',
  ({ entered }) => {
    const table = started().after(...entered);
    for (let turn = 0; turn < 5; turn++) {
      press(table, 1);
      expect(table.view).toMatchObject({ clockDisagrees: false, unentered: turn + 1 });
    }
  },
);

test('a turn that was pressed for and forgotten brings the sheet level with the clock', () => {
  const table = started();
  press(table, 3);
  table.after('10', '30').correct('insert', 1, '20', { shift: true, anyway: true });
  expect(table.view).toMatchObject({ scores: [40, 20], toMove: 1, toEnter: 1, unentered: 0, clockDisagrees: false });
});

test.each([
  { presses: 0, undone: { toMove: 0, unentered: 0 }, why: 'gives back a clock that the entry passed' },
  { presses: 1, undone: { toMove: 1, unentered: 1 }, why: 'leaves a clock that the player pressed' },
])('undoing an entry $why', ({ presses, undone }) => {
  const table = started();
  press(table, presses);
  table.after('22').undoOrRedo('undo');
  expect(table.view).toMatchObject({ ...undone, toEnter: 0, stoppedAt: null, clockDisagrees: false });
  table.undoOrRedo('redo');
  expect(table.view).toMatchObject({ toMove: 1, toEnter: 1, unentered: 0 });
});

test('without the rule, ten minutes over is only points', () => {
  const table = started();
  table.wait(700);
  expect(table.view.result).toBeNull();
});

test('with it, the game ends then, and that player loses 100 and comes last', () => {
  const table = started(undefined, { forfeitOnTime: true }).after('300', '20');
  table.wait(659);
  expect(table.send({ type: 'time-up' }, { kind: 'host' })).toEqual({ code: 'not-yours-to-do' });
  table.send({ type: 'stop-clock' });
  table.wait(600);
  expect(table.view.result).toBeNull();
  table.send({ type: 'start-clock' });
  table.wait(600);
  const result = {
    ending: { how: 'resignation', forfeit: 0 },
    standings: [
      { seat: 1, rank: 1, score: 20 },
      { seat: 0, rank: 2, score: 200 },
    ],
  };
  expect([table.view.result, table.secondsUsed()]).toMatchObject([result, [660, 0]]);
  table.end(0, ['', 'Q']);
  expect(table.view.result).toMatchObject(result);
});

test('a forfeit by a clock that was left running is undone, and the clock set right', () => {
  const table = started(undefined, { forfeitOnTime: true }).after('300', '20');
  table.wait(700);
  table.undoOrRedo('undo');
  table.send({ type: 'set-clock', seat: 0, left: 5000 });
  table.end(null, ['', '']);
  expect(table.view).toMatchObject({ scores: [300, 20], result: { ending: { how: 'agreed' } } });
});

test('a clock keeps time with no sheet', () => {
  const timer = { kind: 'game', minutes: 25 } as const;
  const passed = pressed(running(newClock([timer, timer]), 1000), 0, 8000);
  expect(timeUsedAt(pressed(passed, 1, 8300, true), 10_000)).toEqual([7000, 2000]);
});
