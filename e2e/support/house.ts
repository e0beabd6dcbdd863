import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_CLI, HEADLESS, linksOf, type Links } from '../../electron/cli/testing/built-cli.ts';
import { WIFI_NAME } from '../../playwright.config.ts';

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
