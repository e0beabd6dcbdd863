import { expect, test } from 'vitest';
import { Table } from '../../../shared/scrabble/testing/table.ts';
import { view } from '../../../shared/scrabble/view.ts';
import { momentsBetween } from './moments.ts';

/** As "0 play", "1 lead". */
function momentsOf(table: Table, happen: () => unknown): string[] {
  const before = view(table.state, null);
  happen();
  return momentsBetween(before, view(table.state, null)).map(({ seat, is }) => `${seat} ${is}`);
}

test('the draw is news only until the first move, and only where there was one', () => {
  const table = new Table({ starter: null });
  expect(momentsBetween(null, view(table.state, null))).toEqual([{ is: 'draw', seat: table.state.toMove }]);
  table.pass();
  expect(momentsBetween(null, view(table.state, null))).toEqual([]);
  expect(momentsBetween(null, view(new Table({ starter: 1 }).state, null))).toEqual([]);
});

test('the first points take no lead; overtaking does, and staying ahead does not', () => {
  const table = new Table({ racks: ['ATSOEEE', 'CDOGEEE'] });
  expect(momentsOf(table, () => table.play('8H AT'))).toEqual(['0 play']);
  expect(momentsOf(table, () => table.play('8G CAT'))).toEqual(['1 play', '1 lead']);
  expect(momentsOf(table, () => table.pass())).toEqual([]);
  expect(momentsOf(table, () => table.play('I8 TO'))).toEqual(['1 play']);
});

test('all seven tiles are a bingo', () => {
  const table = new Table({ racks: ['RETAINS', 'CDOGEEE'] });
  expect(momentsOf(table, () => table.play('8H RETAINS'))).toEqual(['0 bingo']);
});

test('a play challenged off hands the lead back, and one taken back is no moment', () => {
  const afterPhony = () => {
    const table = new Table({ racks: ['ATSOEEE', 'ZDOGEEE'] });
    table.play('8H AT');
    table.play('8G ZAT');
    return table;
  };
  const [challenged, undone] = [afterPhony(), afterPhony()];
  expect(momentsOf(challenged, () => challenged.say(0, 'challenge'))).toEqual(['0 lead']);
  expect(momentsOf(undone, () => undone.agree('take-back'))).toEqual([]);
});

test('the last play is a moment, and the final sums are not', () => {
  const table = new Table({ racks: ['ATQ', 'C'], bag: '' });
  table.play('8H AT');
  const goOut = () => [table.play('8G CAT'), table.say(0, 'accept')];
  expect(momentsOf(table, goOut)).toEqual(['1 play']);
});
