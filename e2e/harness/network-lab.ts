import { execFile, execFileSync, spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Adapters } from '../../electron/host/net/addresses.ts';

// Simulated machines and networks, made of Linux network namespaces. The bridges have a namespace of their own,
// so nothing here touches a real adapter and no packet can leave. It imports no test runner, so any may use it.

type Cleanup = () => void;

const PIPE = `
  const socket = require('node:net').connect(process.argv[2], process.argv[1]);
  socket.on('error', () => {}).on('close', () => process.stdin.destroy());
  process.stdin.pipe(socket).pipe(process.stdout);`;

function ip(words: string): void {
  execFileSync('ip', words.split(' '), { stdio: 'pipe' });
}

export function isInstalled(program: string): boolean {
  return spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;
}

/** Why a test that needs a `Lab` must be skipped here, if it must. */
export function whyNoNamespaces(): string | undefined {
  if (process.platform !== 'linux') return 'network namespaces need Linux';
  if (!isInstalled('ip')) return 'network namespaces need the ip program (package iproute2)';
  let lab: NetworkLab | undefined;
  try {
    lab = new NetworkLab();
    lab.machine().plug(lab.network(), 'eth0', '10.77.0.1/24');
    return undefined;
  } catch (error) {
    return `network namespaces cannot be made here (it takes root): ${String(error).trim().split('\n').at(-1)}`;
  } finally {
    lab?.close();
  }
}

interface Network {
  readonly namespace: string;
  readonly bridge: string;
}

/** Everything made through it is removed by `close`, or failing that, when the process exits. */
export class NetworkLab {
  /** A scratch folder that goes with the lab. */
  readonly folder: string;
  readonly #cleanups: Cleanup[] = [];
  readonly #switches: string;

  constructor() {
    this.#switches = this.#namespace();
    this.folder = mkdtempSync(join(tmpdir(), 'tilehouse-lab-'));
    this.#cleanups.push(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
    process.setMaxListeners(process.getMaxListeners() + 1).on('exit', this.close);
  }

  network(): Network {
    const bridge = uniqueName();
    ip(`-n ${this.#switches} link add ${bridge} up type bridge mcast_snooping 0`);
    return { namespace: this.#switches, bridge };
  }

  /** It has loopback alone until it is plugged in. */
  machine(): Machine {
    return new Machine(this.#namespace(), this.folder, (cleanup) => this.#cleanups.push(cleanup));
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const cleanup of this.#cleanups.splice(0).reverse()) cleanup();
  };

  #namespace(): string {
    const name = `tilehouse-${uniqueName()}`;
    ip(`netns add ${name}`);
    this.#cleanups.push(() => ip(`netns delete ${name}`));
    ip(`-n ${name} link set lo up`);
    return name;
  }
}

export class Machine {
  readonly name: string;
  /** A scratch folder of its own. */
  readonly folder: string;
  readonly #onClose: (cleanup: Cleanup) => void;

  constructor(name: string, labFolder: string, onClose: (cleanup: Cleanup) => void) {
    this.name = name;
    this.folder = mkdtempSync(join(labFolder, 'machine-'));
    this.#onClose = onClose;
  }

  plug({ namespace, bridge }: Network, adapter: string, cidr: string): this {
    const socket = uniqueName();
    ip(`-n ${namespace} link add ${socket} type veth peer name ${adapter} netns ${this.name}`);
    ip(`-n ${namespace} link set ${socket} master ${bridge} up`);
    // An IPv6 address would come a second or two later, and Chromium drops what it is loading when an address changes.
    ip(`-n ${this.name} link set ${adapter} addrgenmode none`);
    ip(`-n ${this.name} address add ${cidr} dev ${adapter}`);
    ip(`-n ${this.name} link set ${adapter} up`);
    return this;
  }

  unplug(adapter: string): this {
    ip(`-n ${this.name} link delete ${adapter}`);
    return this;
  }

  /** From now on the machine loses this percentage of its incoming packets. At 100, none leave it either. */
  async losePackets(percent: number): Promise<void> {
    const lose = 'counter name lost drop';
    await this.run('nft', [
      `table inet air {
        counter lost {}
        chain in { type filter hook input priority 0; }
        chain out { type filter hook postrouting priority 0; }
      }
      flush table inet air
      add rule inet air in iif != lo ${percent < 100 ? `numgen random mod 100 < ${percent}` : ''} ${lose}
      ${percent < 100 ? '' : `add rule inet air out oif != lo ${lose}`}`,
    ]);
  }

  async packetsLost(): Promise<number> {
    return Number(/packets (\d+)/.exec(await this.run('nft', ['list counter inet air lost']))![1]);
  }

  /** Starts a program on this machine. It is killed when the lab closes. */
  spawn(program: string, args: readonly string[], env = process.env): ChildProcessWithoutNullStreams {
    const child = spawn('ip', ['netns', 'exec', this.name, program, ...args], { env });
    this.#onClose(() => child.kill('SIGKILL'));
    return child;
  }

  /** Runs a program on this machine to its end, and gives its output. It throws if the program fails. */
  async run(program: string, args: readonly string[]): Promise<string> {
    const running = promisify(execFile)('ip', ['netns', 'exec', this.name, program, ...args]);
    this.#onClose(() => running.child.kill('SIGKILL'));
    return (await running).stdout;
  }

  /** The path of a script that is `program` on this machine, for a browser driver's `executablePath`. */
  launcherOf(program: string): string {
    const path = join(this.folder, uniqueName());
    writeFileSync(path, `#!/bin/sh\nexec ip netns exec ${this.name} '${program}' "$@"\n`, { mode: 0o755 });
    return path;
  }

  /** A loopback URL for the test's own use, which leads to wherever `url` leads from this machine. */
  async tunnelTo(url: string): Promise<string> {
    const target = new URL(url);
    const { hostname, port } = target;
    const server = createServer((socket) => {
      const { stdin, stdout } = this.spawn(process.execPath, ['-e', PIPE, hostname, port]);
      for (const end of [socket, stdin]) end.on('error', () => socket.destroy());
      socket.on('close', () => stdin.end()).pipe(stdin);
      stdout.pipe(socket);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.#onClose(() => server.close());
    target.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    return target.href;
  }
}

/** Short enough to name an adapter. */
function uniqueName(): string {
  return `t${randomBytes(5).toString('hex')}`;
}

/** What `os.networkInterfaces` gives on a machine with these adapters, each with one IPv4 address. */
export function adaptersOf(cidrs: Record<string, string>): Adapters {
  return Object.fromEntries(
    Object.entries(cidrs).map(([name, cidr]) => {
      const address = cidr.split('/')[0]!;
      return [name, [{ address, cidr, family: 'IPv4', internal: address === '127.0.0.1', netmask: '', mac: '' }]];
    }),
  );
}
