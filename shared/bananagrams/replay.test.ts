import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { apply } from './apply.ts';
import { COUNTDOWN_MS, MAX_FRAMES, WAYS } from './constants.ts';
import type { GridTile } from './model.ts';
import { dealReplaysOf, snapshotsAfter } from './replay.ts';
import { initial, lastLayouts, type State } from './state.ts';
import { anyChoices, anyStep, take } from './testing/random-play.ts';
import { split, Table } from './testing/table.ts';

const byId = (grid: readonly GridTile[]) => grid.toSorted((a, b) => a.id - b.id);
const snapshotsOf = (state: State) => lastLayouts(state).map(({ grid, hand }) => ({ grid, inHand: hand.length }));
const replaysAt = ({ state, log }: Table) =>
  dealReplaysOf(
    state.setup,
    log.map((event) => ({ time: COUNTDOWN_MS, event })),
  );

test('a grid is replayed as it grew', () => {
  const table = split({ seats: 2 });
  table.put(0, 0, 0, 0);
  table.put(0, 1, 0, 1);
  table.put(0, 0);
  table.send(0, { type: 'dump', tile: 1 });
  const [replay] = replaysAt(table);
  expect(replay!.frames.map(({ deed }) => deed)).toEqual(['move', 'move', 'move', 'dump']);
  const counts = range(5).map((frames) =>
    snapshotsAfter(replay!, frames).map(({ grid, inHand }) => `${grid.length}+${inHand}`),
  );
  expect(counts.map(([first]) => first)).toEqual(['0+21', '1+20', '2+19', '1+20', '0+23']);
  expect(new Set(counts.map(([, second]) => second))).toEqual(new Set(['0+21']));
});

test.each(WAYS)('in any game of %s, each frame shows the grids as they then lay', (way) => {
  const property = fc.property(
    anyChoices(way),
    fc.array(anyStep, { minLength: 20, maxLength: 30 }),
    (choices, steps) => {
      const table = new Table(choices);
      table.wait(COUNTDOWN_MS);
      for (const step of steps) take(table, step);

      let state = initial(table.state.setup);
      const lived = table.log.flatMap((event) => {
        state = apply(state, event);
        const isDeed = ['moved', 'peeled', 'dumped', 'called', 'call-failed', 'went-out'].includes(event.type);
        return isDeed && state.splitAt !== null ? [snapshotsOf(state)] : [];
      });
      const shown = replaysAt(table).flatMap((replay) =>
        replay.frames.map((_, frame) => snapshotsAfter(replay, frame + 1)),
      );
      const tidied = shown.map((snapshots) => snapshots.map(({ grid, inHand }) => ({ grid: byId(grid), inHand })));
      expect(JSON.stringify(tidied)).toBe(JSON.stringify(lived));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 4 });
});

test.each([
  { what: 'moves', moves: MAX_FRAMES + 1, tiles: 1 },
  { what: 'tiles moved', moves: 600, tiles: 21 },
])('with too many $what, several share a frame and the last is still the whole grid', ({ moves, tiles }) => {
  const table = split({ seats: 2 });
  for (const row of range(moves)) {
    table.send(0, { type: 'move', tiles: range(tiles).map((tile) => ({ tile, to: { row, col: 2 * tile } })) });
  }
  const [replay] = replaysAt(table);
  expect(replay!.frames).toHaveLength(Math.ceil(moves / 2));
  expect(snapshotsAfter(replay!, moves)).toEqual(snapshotsOf(table.state));
});
