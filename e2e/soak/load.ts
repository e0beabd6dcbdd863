import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { range } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { memoryMb, percentile, processorMs, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { isInstalled } from '../harness/network-lab.ts';
import { LoadClients, seat, type Seating, type Tally } from './load-players.ts';
import { CannotRun, type Part, type Run } from './part.ts';

const MINUTES = 20;
const SLOWEST_MS = 50;
const MAX_MB = 300;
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
  const result = await runLoad(club(25), (run.count ?? MINUTES) * 60, disk, run);
  const { waits, seconds, memory } = result;
  const quarter = (which: number) => percentile(memory.slice((which * seconds) / 4, ((which + 1) * seconds) / 4), 0.5);
  return [
    ...commits,
    { name: `Club night: games finished in ${seconds / 60} minutes`, value: result.games, unit: '' },
    { name: 'Club night: moves a second', value: waits.length / seconds, unit: '', atLeast: 370 },
    { name: 'Club night: moves refused', value: (100 * result.refused) / waits.length, unit: '%', atMost: 1 },
    { name: 'Move to acknowledgement, median', value: percentile(waits, 0.5), unit: 'ms' },
    {
      name: 'Move to acknowledgement, 99th percentile',
      value: percentile(waits, 0.99),
      unit: 'ms',
      atMost: SLOWEST_MS,
    },
    { name: 'Move to acknowledgement, slowest', value: percentile(waits, 1), unit: 'ms' },
    { name: "The host's processor time for a move", value: costOf(result), unit: 'ms' },
    { name: 'Sent to all the clients', value: result.bytes / seconds / 1e6, unit: 'MB/s' },
    { name: "The host's memory at its peak", value: result.peakMemory, unit: 'MB', atMost: MAX_MB },
    { name: 'Growth, second quarter to last', value: quarter(3) - quarter(1), unit: 'MB', atMost: MEMORY_SWAY_MB },
  ];
};

/** Whether a move costs any more in a larger house. `count` is the seconds for which each size is measured. */
export const soakScale: Part = async (run) => {
  const disk = slowDisk();
  const figures: Figure[] = [];
  const measure = async (name: string, workload: Workload, atMost?: number): Promise<number> => {
    run.log(name);
    const found = await runLoad(workload, run.count ?? 40, disk, run);
    figures.push(
      { name: `${name}: moves a second`, value: found.waits.length / found.seconds, unit: '' },
      { name: `${name}: 99th percentile`, value: percentile(found.waits, 0.99), unit: 'ms', atMost },
      { name: `${name}: processor time for a move`, value: costOf(found), unit: 'ms' },
      { name: `${name}: memory at its peak`, value: found.peakMemory, unit: 'MB', atMost: MAX_MB },
    );
    return costOf(found);
  };
  const compare = (name: string, small: number, large: number): void =>
    void figures.push({ name: `Cost of a move, ${name}`, value: large / small, unit: 'times', atMost: NOISE });

  const one = await measure('One family', families(1), SLOWEST_MS);
  compare('ten families against one', one, await measure('Ten families', families(10), SLOWEST_MS));
  const five = await measure('5 tables of eight', club(5), SLOWEST_MS);
  const result = await measure('25 tables of eight', club(25), SLOWEST_MS);
  compare('25 tables against 5', five, result);
  compare('50 tables against 25', result, await measure('50 tables of eight', club(50)));
  return figures;
};

/** Past the countdown to Split, and long enough for the host's hot code to be compiled. */
const WARM_UP_MS = 10_000;

/** Who connects, besides the owner, who stays on the home screen with its list of every table. */
interface Workload {
  readonly tables: readonly Seating[];
  readonly displays: number;
}

interface LoadResult extends Tally {
  readonly seconds: number;
  readonly processorMs: number;
  /** Once a second. */
  readonly memory: readonly number[];
  readonly peakMemory: number;
}

/** The built host, in a process of its own, under this workload for so many seconds. */
async function runLoad(workload: Workload, seconds: number, env: NodeJS.ProcessEnv, run: Run): Promise<LoadResult> {
  const house = await new HostProcess(['serve', '--seed', String(run.seed)], { env }).start();
  const group = new LoadClients(house.links);
  try {
    const played = connectAll(group, workload, run).then(() => measure(group, house.pid, seconds, run));
    return await Promise.race([played, group.failure]);
  } finally {
    group.leave();
    await house.close();
  }
}

async function connectAll(group: LoadClients, { tables, displays }: Workload, { seed }: Run): Promise<void> {
  await group.arrive('owner');
  for (let shown = 0; shown < displays; shown++) await (await group.arrive()).watch({ at: 'display' });
  for (const [index, seating] of tables.entries()) await seat(group, seating, seededRandom(seed + index));
  await wait(WARM_UP_MS);
}

async function measure(group: LoadClients, pid: number, seconds: number, { log }: Run): Promise<LoadResult> {
  group.startCounting();
  const began = { at: performance.now(), processorMs: processorMs(pid) };
  const memory: number[] = [];
  let told = 0;
  for (let second = 1; second <= seconds; second++) {
    await wait(began.at + second * 1000 - performance.now());
    memory.push(memoryMb(pid, 'now'));
    if (second % 60 > 0) continue;
    const latest = group.tally.waits.slice(told);
    told += latest.length;
    const slow = percentile(latest, 0.99).toFixed(0);
    log(`minute ${second / 60}: ${latest.length} moves, 99% within ${slow} ms, ${memory.at(-1)!.toFixed(0)} MB`);
  }
  return {
    ...group.tally,
    seconds,
    processorMs: processorMs(pid) - began.processorMs,
    memory,
    peakMemory: memoryMb(pid, 'peak'),
  };
}

const COMMIT_MS = 6;

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** The environment in which a program's commits take at least `COMMIT_MS`, however quick the disk is. */
function slowDisk(): NodeJS.ProcessEnv {
  if (process.platform !== 'linux' || !isInstalled('cc')) throw new CannotRun('needs Linux and a C compiler');
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-slow-disk-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const library = join(folder, 'slow-disk.so');
  execFileSync('cc', ['-shared', '-fPIC', `-DFLUSH_MS=${COMMIT_MS}`, '-o', library, beside('slow-disk.c'), '-ldl']);
  return { LD_PRELOAD: library };
}

/** The median, as the real store finds it in a process with this environment. */
function commitMs(env: NodeJS.ProcessEnv): number {
  const module = new URL('../bench/commits.ts', import.meta.url).href;
  const script = `import { commitTimes } from '${module}'; console.log(JSON.stringify(commitTimes()));`;
  const times = execFileSync(process.execPath, ['--import', 'tsx', '--input-type', 'module', '--eval', script], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return percentile(JSON.parse(times), 0.5);
}
