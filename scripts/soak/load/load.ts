import { percentile, type Figure } from '../../../e2e/harness/figures.ts';
import { range } from '../../../shared/base/lists.ts';
import type { Part } from '../part.ts';
import { runLoad, type LoadResult, type Workload } from './evening.ts';
import { COMMIT_MS, commitMs, slowDisk } from './slow-disk.ts';

const MINUTES = 20;
const SLOWEST_MS = 50;
const MOST_MB = 300;
/** The collector lets the heap rise and fall by this much. A leak of 50 bytes a move would be more. */
const MEMORY_SWAY_MB = 15;
/** Of the processor time of a move, from one size of house to a larger. */
const NOISE = 1.15;

function club(tables: number): Workload {
  return { tables: range(tables).map(() => ({ kind: 'bananagrams', players: 8 })), displays: 1 };
}

function families(count: number): Workload {
  const family = [
    { kind: 'bananagrams', players: 4 },
    { kind: 'scrabble', players: 2 },
  ] as const;
  return { tables: range(count).flatMap(() => family), displays: count };
}

function costOf({ processorMs, waits }: LoadResult): number {
  return processorMs / waits.length;
}

/** `count` is in minutes. */
export const soakLoad: Part = async (run) => {
  const disk = slowDisk();
  const commits: Figure[] = [
    { name: 'A commit on this disk, median', value: commitMs({}), unit: 'ms' },
    { name: 'A commit as the host is given it, median', value: commitMs(disk), unit: 'ms', atLeast: COMMIT_MS },
  ];
  const night = await runLoad(club(25), (run.count ?? MINUTES) * 60, disk, run);
  const { waits, seconds, memory } = night;
  const quarter = (which: number) => percentile(memory.slice((which * seconds) / 4, ((which + 1) * seconds) / 4), 0.5);
  return [
    ...commits,
    { name: `Club night: games finished in ${seconds / 60} minutes`, value: night.games, unit: '' },
    { name: 'Club night: moves a second', value: waits.length / seconds, unit: '', atLeast: 370 },
    { name: 'Club night: moves refused', value: (100 * night.refused) / waits.length, unit: '%', atMost: 1 },
    { name: 'Move to acknowledgement, median', value: percentile(waits, 0.5), unit: 'ms' },
    {
      name: 'Move to acknowledgement, 99th percentile',
      value: percentile(waits, 0.99),
      unit: 'ms',
      atMost: SLOWEST_MS,
    },
    { name: 'Move to acknowledgement, slowest', value: percentile(waits, 1), unit: 'ms' },
    { name: "The host's processor time for a move", value: costOf(night), unit: 'ms' },
    { name: 'Sent to all the pages', value: night.bytes / seconds / 1e6, unit: 'MB/s' },
    { name: "The host's memory at its peak", value: night.peakMemory, unit: 'MB', atMost: MOST_MB },
    { name: 'Growth, second quarter to last', value: quarter(3) - quarter(1), unit: 'MB', atMost: MEMORY_SWAY_MB },
  ];
};

/** Whether a move costs any more in a larger house. `count` is the seconds for which each size is measured. */
export const soakScale: Part = async (run) => {
  const disk = slowDisk();
  const figures: Figure[] = [];
  const measure = async (name: string, company: Workload, atMost?: number): Promise<number> => {
    run.log(name);
    const found = await runLoad(company, run.count ?? 40, disk, run);
    figures.push(
      { name: `${name}: moves a second`, value: found.waits.length / found.seconds, unit: '' },
      { name: `${name}: 99th percentile`, value: percentile(found.waits, 0.99), unit: 'ms', atMost },
      { name: `${name}: processor time for a move`, value: costOf(found), unit: 'ms' },
      { name: `${name}: memory at its peak`, value: found.peakMemory, unit: 'MB', atMost: MOST_MB },
    );
    return costOf(found);
  };
  const compare = (name: string, small: number, large: number): void =>
    void figures.push({ name: `Cost of a move, ${name}`, value: large / small, unit: 'times', atMost: NOISE });

  const one = await measure('One family', families(1), SLOWEST_MS);
  compare('ten families against one', one, await measure('Ten families', families(10), SLOWEST_MS));
  const five = await measure('5 tables of eight', club(5), SLOWEST_MS);
  const night = await measure('25 tables of eight', club(25), SLOWEST_MS);
  compare('25 tables against 5', five, night);
  compare('50 tables against 25', night, await measure('50 tables of eight', club(50)));
  return figures;
};
