import { cpus } from 'node:os';

/** One measurement, with the mark that it must meet if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** `share` 0.5 is the median. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const mark = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const shown = value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
  const verdict = mark && `${isMet(figure) ? 'ok' : 'MISSED'}: ${mark}`;
  return `${name.padEnd(62)} ${shown.padStart(10)} ${unit.padEnd(9)} ${verdict}`.trimEnd();
}

export function describeMachine(): string {
  return `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
}
