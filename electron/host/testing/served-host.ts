import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../built-files.ts';
import type { Host } from '../host.ts';

export const ON_LOOPBACK = ['--host', '127.0.0.1', '--no-mdns', '--port', '0', '--json'];

export interface ServedHost extends Pick<Host, 'url' | 'joinUrl' | 'ownerUrl'> {
  readonly pid: number;
  /** Gives the exit code, or `null` if the signal ended it. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

const FROM_SOURCE = ['--import', 'tsx', 'electron/cli/cli.ts'];

/** `tilehouse serve`, in a process of its own. A `launcher` is a command that runs it. */
export async function serveHost(
  data: string,
  flags: readonly string[] = [],
  cli = FROM_SOURCE,
  launcher: readonly string[] = [],
): Promise<ServedHost> {
  const [program, ...command] = [
    ...launcher,
    process.execPath,
    ...cli,
    'serve',
    ...ON_LOOPBACK,
    '--data',
    data,
    ...flags,
  ];
  const child = spawn(program!, command, { cwd: PACKAGE_ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  for await (const line of createInterface(child.stdout)) return { ...JSON.parse(line), pid: child.pid, stop };
  throw new Error(`The host ended with code ${await exited} before it was ready`);
}
