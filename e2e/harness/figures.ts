import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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

export function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** Linux reports processor time in hundredths of a second, whatever its own tick is. */
const MS_PER_TICK = 10;

/** Of all a process's threads, in the kernel too. */
export function processorMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

/** Resident memory: as it is, or the most that it has ever been. */
export function memoryMb(pid: number, when: 'now' | 'peak'): number {
  const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  return (Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6;
}
