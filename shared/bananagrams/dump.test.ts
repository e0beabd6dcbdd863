import { expect, test } from 'vitest';
import { tilesOf } from './layout.ts';
import { split } from './testing/table.ts';

test('trades one tile, from hand or grid, for three', () => {
  const table = split();
  table.put(0, 1, 0);
  table.send(0, { type: 'dump', tile: 0 });
  table.send(0, { type: 'dump', tile: 1 });
  expect(table.counts).toEqual([25, 21]);
  expect(table.view(0)).toMatchObject({ bunch: 98, layout: { grid: [] } });
});

test('needs three in the bunch, and never gives back the same tile', () => {
  const table = split({ seats: [{ tiles: 70 }, { tiles: 71 }] });
  const [bunch, { face }] = [table.state.bunch, table.layout(0).hand[0]!];
  table.send(0, { type: 'dump', tile: 0 });
  expect(
    tilesOf(table.layout(0))
      .slice(-3)
      .map((tile) => tile.face)
      .sort(),
  ).toEqual(bunch.toSorted());
  expect(table.state.bunch).toEqual([face]);

  table.send(0, { type: 'dump', tile: 1 });
  expect(table.refusal).toEqual({ code: 'bunch-too-small', needed: 3, left: 1 });
  expect(table.view(0).canDump).toBe(false);
});
