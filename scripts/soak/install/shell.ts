import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';
import { HEADLESS } from '../../../e2e/harness/cli.ts';

/** What `npm run` adds to the environment. It would lend a new copy this checkout's tools. */
const FROM_NPM = /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|global_prefix|prefix))|INIT_CWD)/;

const CLEAN_ENV = {
  ...Object.fromEntries(Object.entries(HEADLESS).filter(([name]) => !FROM_NPM.test(name))),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(end));

/** As a newcomer would type it in that folder. `firstOnPath` is a folder that holds another Node. */
export function begin(folder: string, [program, ...args]: readonly string[], firstOnPath?: string): ChildProcess {
  const PATH = firstOnPath ? `${firstOnPath}${delimiter}${CLEAN_ENV.PATH}` : CLEAN_ENV.PATH;
  // In a group of its own, so that what npm starts can be ended with it.
  const child = spawn(program!, args, { cwd: folder, env: { ...CLEAN_ENV, PATH }, detached: true });
  running.add(child);
  return child.on('exit', () => running.delete(child));
}

export function end(child: ChildProcess): void {
  if (running.delete(child)) process.kill(-child.pid!, 'SIGKILL');
}

export async function attempt(...call: Parameters<typeof begin>) {
  const child = begin(...call);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout!), text(child.stderr!), once(child, 'exit')]);
  return { status, stdout, stderr };
}

/** Its output. Throws if it fails. */
export async function run(folder: string, ...command: string[]): Promise<string> {
  const { status, stdout, stderr } = await attempt(folder, command);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}
