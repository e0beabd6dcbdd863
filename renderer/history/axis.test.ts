import { expect, test } from 'vitest';
import { ticksFor } from './axis.ts';

test.each([
  { values: [287, 412, 350], isTime: false, ticks: [250, 300, 350, 400, 450] },
  { values: [300, 300], isTime: false, ticks: [300, 301] },
  { values: [-12, 31], isTime: false, ticks: [-20, 0, 20, 40] },
  { values: [95_000, 210_000], isTime: true, ticks: [90_000, 120_000, 150_000, 180_000, 210_000] },
  { values: [0, 30_000], isTime: false, ticks: [0, 10_000, 20_000, 30_000] },
])('$values lie within $ticks', ({ values, isTime, ticks }) => {
  expect(ticksFor(values, isTime)).toEqual(ticks);
});
