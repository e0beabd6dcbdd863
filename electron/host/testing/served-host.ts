import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BUILT_CLI, linksOf, type Links } from '../../cli/testing/built-cli.ts';

export const ON_LOOPBACK = ['--host', '127.0.0.1', '--no-mdns', '--port', '0', '--json'];

export interface ServedHost extends Links {
  readonly pid: number;
  /** Gives the exit code, or `null` if the signal ended it. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** `tilehouse serve`, in a process of its own. A `launcher` is a command that runs it. */
export async function serveHost(
  data: string,
  flags: readonly string[] = [],
  launcher: readonly string[] = [],
): Promise<ServedHost> {
  const [program, ...command] = [
    ...launcher,
    process.execPath,
    BUILT_CLI,
    'serve',
    ...ON_LOOPBACK,
    '--data',
    data,
    ...flags,
  ];
  const child = spawn(program!, command, { stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  const links = await linksOf(child);
  child.stderr.pipe(process.stderr);
  return { ...links, pid: child.pid!, stop };
}
