import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_CLI, linksOf, type Links } from '../../electron/cli/testing/built-cli.ts';
import { ON_LOOPBACK } from '../../electron/host/testing/served-host.ts';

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
