import { range } from '../../shared/base/lists.ts';

const MAX_GAPS = 4;
const POINTS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500];
const SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

/** Round figures that span some values, evenly spaced. Times are in milliseconds. */
export function ticksFor(values: readonly number[], isTime: boolean): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gapsWith = (step: number): number => Math.ceil(most / step) - Math.floor(least / step);
  const steps = isTime ? SECONDS.map((seconds) => seconds * 1000) : POINTS;
  const step = steps.find((round) => gapsWith(round) <= MAX_GAPS) ?? Math.ceil((most - least) / (MAX_GAPS - 1));
  return range(Math.min(Math.max(gapsWith(step), 1), MAX_GAPS) + 1).map(
    (gap) => (Math.floor(least / step) + gap) * step,
  );
}
