import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WIFI_NAME } from '../../playwright.config.ts';
import { BUILT_CLI, HEADLESS, linksOf, ON_LOOPBACK, type Links } from './cli.ts';

/** The built host, in a process of its own, on loopback. */
export class HostProcess {
  links!: Links;
  process!: ChildProcess;
  readonly folder = mkdtempSync(join(tmpdir(), 'tilehouse-e2e-'));
  readonly #call: string[];
  readonly #env: NodeJS.ProcessEnv;
  #port = '0';

  /** With `serve` in the call it is open to guests from the start. Without, it waits for an invitation. */
  constructor(call: string[], env: NodeJS.ProcessEnv = {}) {
    this.#call = call;
    this.#env = { ...HEADLESS, ...env };
  }

  /** A second start uses the same port and folder. */
  async start(): Promise<this> {
    const where = ['--host', '127.0.0.1', '--no-mdns', '--port', this.#port, '--data', this.folder];
    const flags = [...where, '--name', 'Maple Street', '--allow-host', WIFI_NAME, '--json'];
    this.process = spawn(process.execPath, [BUILT_CLI, ...this.#call, ...flags], { env: this.#env });
    this.links = await linksOf(this.process);
    this.#port = new URL(this.links.url).port;
    return this;
  }

  async kill(): Promise<void> {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** The link as a phone meets it: plain HTTP, under a name that is not `localhost`. */
export function overWifi(link: string): string {
  return link.replace('127.0.0.1', WIFI_NAME);
}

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

/** The built host on loopback, with one folder and one port through all its lives. */
export class DoomedHost {
  readonly folder = mkdtempSync(join(tmpdir(), 'tilehouse-kills-'));
  /** All that it has written to standard error. */
  complaints = '';
  readonly #flags: readonly string[];
  readonly #killNow = () => this.#child?.kill('SIGKILL');
  #child: ChildProcess | undefined;
  #port = '0';

  constructor(flags: readonly string[]) {
    this.#flags = flags;
    process.on('exit', this.#killNow);
  }

  get pid(): number {
    return this.#child!.pid!;
  }

  /** Does not wait for it to be ready. */
  spawn(): ChildProcess {
    const call = [BUILT_CLI, 'serve', ...ON_LOOPBACK, '--port', this.#port, '--data', this.folder, ...this.#flags];
    this.#child = spawn(process.execPath, call);
    this.#child.stderr!.on('data', (text) => (this.complaints += text));
    return this.#child;
  }

  async start(): Promise<Links> {
    const links = await linksOf(this.spawn());
    this.#port = new URL(links.url).port;
    return links;
  }

  async kill(): Promise<void> {
    if (this.#killNow()) await once(this.#child!, 'close');
  }

  async close(): Promise<void> {
    await this.kill();
    process.off('exit', this.#killNow);
    rmSync(this.folder, { recursive: true });
  }
}
