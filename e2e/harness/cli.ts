import { spawnSync, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';
import type { Host } from '../../electron/host/host.ts';
import { PACKAGE_ROOT } from '../../electron/host/system/paths.ts';

export const BUILT_CLI = join(PACKAGE_ROOT, 'out', 'main', 'cli.js');

/** With no display, no browser, and with Electron's package told to look where there is nothing, so that it downloads nothing. */
export const HEADLESS = {
  ...process.env,
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  BROWSER: 'none',
  ELECTRON_OVERRIDE_DIST_PATH: join(PACKAGE_ROOT, 'no-electron-here'),
};

/** For Tilehouse itself, which needs no certificates. Node would read them at every start. */
export const TILEHOUSE_ENV = { ...HEADLESS, NODE_EXTRA_CA_CERTS: undefined };

export type Links = Pick<Host, 'url' | 'joinUrl' | 'ownerUrl'>;

/** What a host that was started with `--json` prints when it is ready. */
export async function linksOf(child: ChildProcess): Promise<Links> {
  let stderr = '';
  child.stderr!.on('data', (text) => (stderr += text));
  for await (const line of createInterface(child.stdout!)) return JSON.parse(line);
  await finished(child.stderr!);
  throw new Error(`The host ended before it was ready: ${stderr}`);
}

export function jsonLines(output: string) {
  return output.split('\n').flatMap((line) => (line === '' ? [] : [JSON.parse(line)]));
}

/** Runs the command line as a user would, and waits for it. */
export function runCli(args: readonly string[], input = '') {
  const options = { cwd: PACKAGE_ROOT, encoding: 'utf8', env: TILEHOUSE_ENV, input } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args], options);
  return { status, stdout, stderr, json: args.includes('--json') ? jsonLines(stdout) : [] };
}

export const ON_LOOPBACK = ['--host', '127.0.0.1', '--no-mdns', '--port', '0', '--json'];
