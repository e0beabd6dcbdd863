import { readFileSync } from 'node:fs';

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
