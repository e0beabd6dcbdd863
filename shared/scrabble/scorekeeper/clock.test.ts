import { expect, test } from 'vitest';
import { turnDeadline } from '../clock.ts';
import type { Timer } from '../model.ts';
import { scorekeeper } from './game.ts';
import { Table } from './testing/table.ts';

function started(timer: Timer = { kind: 'game', minutes: 1 }): Table {
  const table = new Table({ everySeat: { timer } });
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
