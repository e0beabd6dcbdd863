import { expect, test } from 'vitest';
import { range, sum } from '../../base/lists.ts';
import { gridOf } from '../../grid/grid.ts';
import { pointsOf } from '../score.ts';
import { scorekeeper } from './game.ts';
import { scorekeeperSchemas } from './schemas.ts';
import { viewAfter } from './sheet.ts';
import { randomTable } from './testing/random-entries.ts';
import { Table } from './testing/table.ts';

test.each(range(40))('whatever is entered and corrected, the totals are the sheet’s: seed %i', (seed) => {
  const table = randomTable(seed, ({ state: { turns, scores, result, board, turnsOwed, timeUsed } }) => {
    const written = scores.map((_, seat) => sum(turns.filter((turn) => turn.seat === seat).map(pointsOf)));
    const adjustments = scores.map(
      (_, seat) => (result?.tallies[seat]?.leftovers ?? 0) + (result?.tallies[seat]?.overtime ?? 0),
    );
    expect(scores).toEqual(written.map((points, seat) => points + adjustments[seat]!));
    expect(gridOf(board).size).toBe(board.length);
    expect(Math.min(...turnsOwed, ...timeUsed)).toBeGreaterThanOrEqual(0);
  });
  expect(table.state.turns.length).toBeGreaterThan(0);
  expect(table.replayed()).toEqual(table.state);
  expect(scorekeeperSchemas.view.parse(table.view)).toEqual(table.view);
});

test('one player is too few', () => {
  const { config } = scorekeeper;
  const words = { language: 'english', name: '', hash: '' } as const;
  expect(config.setup(config.defaultOptions, [config.defaultSeatOptions], words, () => 0)).toEqual({
    ok: false,
    refusal: { code: 'too-few-players', limit: 2 },
  });
});

test('a game can be stepped through', () => {
  const { view } = new Table().after('8G JOG', '8G JOGS', '30');
  const steps = range(4).map((lines) => viewAfter(view, lines));
  expect(steps.map(({ scores, board, gaps }) => [scores, board.length, gaps])).toEqual([
    [[0, 0], 0, []],
    [[22, 0], 3, []],
    [[22, 12], 4, []],
    [[52, 12], 4, [2]],
  ]);
});
