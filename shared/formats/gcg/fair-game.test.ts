import { expect, test } from 'vitest';
import { applyAll } from '../../scrabble/apply.ts';
import { scorekeeper } from '../../scrabble/scorekeeper/game.ts';
import { Table, type TableOptions } from '../../scrabble/testing/table.ts';
import { exportGame, exportGcg } from './export.ts';
import { importGcg } from './import.ts';
import { readBack } from './testing/round-trip.ts';

function exported(wanted: TableOptions) {
  const table = new Table({ racks: ['JOGAEEE', 'SAAAIII'], ...wanted });
  table.play('8G JOG');
  table.play('8G JOGS');
  table.agree('stop');
  const { setup, racks } = table.origin;
  const events = [{ type: 'dealt', draws: [], racks } as const, ...table.events];
  const state = applyAll(table.origin, table.events);
  return { scores: state.scores, ...exportGame('scrabble', { setup, state, events: () => events }, ['Ann', 'Bo'])! };
}

test.each([
  { wanted: { seats: [{ headStart: 50, multiplier: 1.5 }] }, way: 'handicap', obstacle: 'adjustment' },
  { wanted: { seats: [{}, { headStart: 25 }] }, way: 'handicap', obstacle: 'adjustment' },
  { wanted: { short: true }, way: 'short', obstacle: 'short' },
  { wanted: { short: true, seats: [{}, { multiplier: 2 }] }, way: 'short-handicap', obstacle: 'short' },
] as const)(
  'a $way game says so, keeps its scores, and is no standard game once opened',
  ({ wanted, way, obstacle }) => {
    const game = exported(wanted);
    expect(game.text).toContain('#description Not a standard game.');
    expect(game.obstacles).toContain(obstacle);
    const opened = readBack(game, game.scores);

    for (const text of [game.text, exportGcg(opened, ['Ann', 'Bo']).text]) {
      const imported = importGcg(text, { language: 'english', name: '', hash: '' });
      if (!imported.ok) throw new Error(imported.refusal.code);
      const state = imported.value.events.reduce(scorekeeper.apply, scorekeeper.initial(imported.value.setup));
      expect(scorekeeper.stats(state).way).toBe(way);
    }
  },
);

test('a play has its true score, and the handicap follows as points of its own', () => {
  const { text } = exported({ seats: [{ headStart: 50, multiplier: 1.5 }] });
  expect(text).toContain('Ann has a head start of 50. Each play by Ann counts 1.5 times.');
  expect(text).toMatch(/\+50 50\n[^>]*>Ann: AEEEGJO 8G JOG \+22 72\n>Ann: \S* \(challenge\) \+11 83\n/);
  expect(exported({}).text).not.toContain('#description');
});
