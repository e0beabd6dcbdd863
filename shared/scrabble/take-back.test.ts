import { expect, test } from 'vitest';
import { sorted, Table } from './testing/table.ts';

const twoRacks = ['CATSEE?', 'DOGSIIU'];
const threeRacks = [...twoRacks, 'SOLVERN'];

test.each<[string, (table: Table) => unknown]>([
  ['a play', (table) => table.play('8H CAt')],
  ['an exchange', (table) => table.exchange('EE?')],
  ['a pass', (table) => table.pass()],
])('taking back %s restores everything, and loses no turn', (_, move) => {
  const table = new Table({ racks: twoRacks });
  const bag = sorted(table.state.bag);
  move(table);
  expect(table.agree('take-back')).toBeUndefined();
  expect(table.state).toMatchObject({ board: [], scores: [0, 0], toMove: 0, turns: [] });
  expect([table.rack(0), sorted(table.state.bag)]).toEqual(['?ACEEST', bag]);
});

test('a turn that was sat out after the move is owed again', () => {
  const table = new Table({ racks: threeRacks });
  table.play('8H CAT');
  table.say(2, 'challenge');
  table.play('K8 SO');
  table.agree('take-back');
  expect(table.state).toMatchObject({ toMove: 1, turnsOwed: [0, 0, 1] });
  expect(table.sheet()).toEqual(['0 played']);
});

test.each<[string, (table: Table) => unknown]>([
  ['a second move', (table) => table.agree('take-back')],
  ['a play that has been challenged', (table) => table.say(0, 'challenge')],
  ['the move of a player who has resigned', (table) => table.say(1, 'resign')],
])('a take-back does not reach %s', (_, meanwhile) => {
  const table = new Table({ racks: threeRacks });
  table.play('8H CAT');
  table.play('K8 SO');
  meanwhile(table);
  expect(table.agree('take-back')).toEqual({ code: 'nothing-to-take-back' });
});
