import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_CLI, TILEHOUSE_ENV, linksOf, type Links } from './cli.ts';
import { removeFolder } from './folders.ts';
import type { Machine } from './network-lab.ts';

/** The test browser maps it to loopback. Unlike `localhost` it is an insecure origin, as a real host is to a phone. */
export const WIFI_NAME = 'house.test';

/** The link as a phone would open it: plain HTTP, under a name that is not `localhost`. */
export function overWifi(link: string): string {
  return link.replace('127.0.0.1', WIFI_NAME);
}

interface LaunchOptions {
  /** The data folder. The default is a new one, or the machine's. */
  readonly folder?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A command that runs the host, such as `nsenter`. */
  readonly launcher?: readonly string[];
  /** The address to listen on. The default is loopback. */
  readonly address?: string;
  /** Runs the host in the network lab, where it chooses its own name, addresses and port, and uses mDNS. */
  readonly machine?: Machine;
}

/** The built host, in a process of its own. Every test and benchmark that needs one launches it here. */
export class HostProcess {
  links!: Links;
  process!: ChildProcessWithoutNullStreams;
  readonly folder: string;
  /** All that it has written to standard error, across restarts. */
  stderr = '';
  readonly #args: readonly string[];
  readonly #options: LaunchOptions;
  #port = '0';
  #exitCode: Promise<number | null> | undefined;

  /** With `serve` among the arguments it is open to guests from the start. Without, it waits for an invitation. */
  constructor(args: readonly string[], options: LaunchOptions = {}) {
    this.#args = args;
    this.#options = options;
    this.folder = options.folder ?? options.machine?.folder ?? mkdtempSync(join(tmpdir(), 'tilehouse-host-'));
  }

  get pid(): number {
    return this.process.pid!;
  }

  /** Waits until it is ready. A restart uses the same port and folder. */
  async start(): Promise<this> {
    this.spawn();
    this.links = await linksOf(this.process);
    this.#port = new URL(this.links.url).port;
    return this;
  }

  /** Does not wait until it is ready. */
  spawn(): void {
    const { env, launcher = [], address = '127.0.0.1', machine } = this.#options;
    const confined = ['--host', address, '--no-mdns', '--port', this.#port, '--allow-host', WIFI_NAME];
    const name = this.#args.includes('--name') ? [] : ['--name', 'Maple Street'];
    const flags = ['--json', '--data', this.folder, ...(machine ? [] : [...confined, ...name])];
    const [program, ...args] = [...launcher, process.execPath, BUILT_CLI, ...this.#args, ...flags];
    const fullEnv = { ...TILEHOUSE_ENV, ...env };
    const child = machine ? machine.spawn(program!, args, fullEnv) : spawn(program!, args, { env: fullEnv });
    const kill = () => child.kill('SIGKILL');
    process.on('exit', kill);
    child.stderr.on('data', (text) => (this.stderr += text));
    this.process = child;
    this.#exitCode = once(child, 'exit').then(([code]) => {
      process.off('exit', kill);
      return code;
    });
  }

  /** Gives the exit code, or `null` if the signal ended it. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (!this.#exitCode) return null;
    this.process.kill(signal);
    return this.#exitCode;
  }

  /** Kills it, and removes its folder unless the caller supplied that. */
  async close(): Promise<void> {
    await this.kill();
    if (!this.#options.folder && !this.#options.machine) removeFolder(this.folder);
  }
}
