import { setTimeout as wait } from 'node:timers/promises';
import { percentile, residentMegabytes, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';

const STARTS = 7;

export async function benchStartUp(): Promise<Figure[]> {
  const times: number[] = [];
  let megabytes = 0;
  for (let start = 1; start <= STARTS; start++) {
    const began = performance.now();
    const house = await new HostProcess(['serve']).start();
    times.push(performance.now() - began);
    if (start === STARTS) {
      await wait(5000);
      megabytes = residentMegabytes(house.pid);
    }
    await house.close();
  }
  return [
    { name: 'Host: from launch to ready, median', value: percentile(times, 0.5), unit: 'ms', atMost: 1000 },
    { name: 'Host: memory when idle', value: megabytes, unit: 'MB', atMost: 120 },
  ];
}
