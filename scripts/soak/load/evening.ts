import { setTimeout as wait } from 'node:timers/promises';
import { memoryMb, percentile, processorMs } from '../../../e2e/harness/figures.ts';
import { HostProcess } from '../../../e2e/harness/host-process.ts';
import { seededRandom } from '../../../shared/base/random.ts';
import type { Run } from '../part.ts';
import { LoadClients, type Tally } from './crowd.ts';
import { seat, type Seating } from './tables.ts';

/** Past the countdown to Split, and long enough for the host's hot code to be compiled. */
const WARM_UP_MS = 10_000;

/** Who comes, besides the owner, who stays on the home screen with its list of every table. */
export interface Workload {
  readonly tables: readonly Seating[];
  readonly displays: number;
}

export interface LoadResult extends Tally {
  readonly seconds: number;
  readonly processorMs: number;
  /** Once a second. */
  readonly memory: readonly number[];
  readonly peakMemory: number;
}

/** The built host, in a process of its own, with this company at play for so many seconds. */
export async function runLoad(
  company: Workload,
  seconds: number,
  env: NodeJS.ProcessEnv,
  run: Run,
): Promise<LoadResult> {
  const house = await new HostProcess(['serve', '--seed', String(run.seed)], env).start();
  const kill = (): boolean => house.process.kill('SIGKILL');
  process.on('exit', kill);
  const crowd = new LoadClients(house.links);
  try {
    const played = connectAll(crowd, company, run).then(() => measure(crowd, house.process.pid!, seconds, run));
    return await Promise.race([played, crowd.failure]);
  } finally {
    crowd.leave();
    await house.close();
    process.off('exit', kill);
  }
}

async function connectAll(crowd: LoadClients, { tables, displays }: Workload, { seed }: Run): Promise<void> {
  await crowd.arrive('owner');
  for (let shown = 0; shown < displays; shown++) await (await crowd.arrive()).watch({ at: 'display' });
  for (const [index, seating] of tables.entries()) await seat(crowd, seating, seededRandom(seed + index));
  await wait(WARM_UP_MS);
}

async function measure(crowd: LoadClients, pid: number, seconds: number, { log: tell }: Run): Promise<LoadResult> {
  crowd.startCounting();
  const began = { at: performance.now(), processorMs: processorMs(pid) };
  const memory: number[] = [];
  let told = 0;
  for (let second = 1; second <= seconds; second++) {
    await wait(began.at + second * 1000 - performance.now());
    memory.push(memoryMb(pid, 'now'));
    if (second % 60 > 0) continue;
    const latest = crowd.tally.waits.slice(told);
    told += latest.length;
    const slow = percentile(latest, 0.99).toFixed(0);
    tell(`minute ${second / 60}: ${latest.length} moves, 99% within ${slow} ms, ${memory.at(-1)!.toFixed(0)} MB`);
  }
  return {
    ...crowd.tally,
    seconds,
    processorMs: processorMs(pid) - began.processorMs,
    memory,
    peakMemory: memoryMb(pid, 'peak'),
  };
}
