import { connect, isIP } from 'node:net';
import { range } from '../../../shared/base/lists.ts';
import { describeListenFailure, type ListenFailure } from '../../../shared/protocol/listen-failures.ts';
import type { Address } from '../../../shared/protocol/views.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import { codeOf, messageOf, UserError } from '../system/errors.ts';
import { addressesOf, networksOf } from './addresses.ts';
import { readDefaultRoutes } from './default-routes.ts';
import type { WebServer } from './web-server.ts';

const LOOPBACK = '127.0.0.1';
const ALL_INTERFACES = '0.0.0.0';
const SPARE_PORTS = 10;
const LAST_PORT = 65535;
const ANY_PORT = 0;
const PROBE_TIMEOUT_MS = 1_000;

type Server = Pick<WebServer, 'listen' | 'close'>;
type PortProbe = (port: number) => Promise<boolean>;

/** Where the house listens: on loopback until guests are invited, or on one fixed address whatever happens. */
export class Listener {
  /** Cached, since listing the adapters is too slow to do for every view. */
  status: Omit<NetworkStatus, 'nearby' | 'looking'> = { port: 0, addresses: [], cannotListen: null };

  readonly #server: Server;
  readonly #isHeld: PortProbe | undefined;
  readonly #fixed: string | undefined;
  #bound = LOOPBACK;
  #routed: readonly string[] = [];
  #rebinding = Promise.resolve();

  /**
   * Windows and macOS let one program listen on loopback while another has the same port on all addresses, and one of them
   * then gets the other's visitors. So there `isHeld` asks first. Linux refuses the second by itself.
   */
  constructor(
    server: Server,
    fixedAddress: string | undefined,
    isHeld: PortProbe | undefined = process.platform === 'linux' ? undefined : answersOnLoopback,
  ) {
    this.#isHeld = isHeld;
    this.#server = server;
    this.#fixed = fixedAddress;
  }

  /** The address at which this machine reaches its own house. */
  get ownAddress(): string {
    return this.#listensOnAll() ? LOOPBACK : (this.#fixed ?? LOOPBACK);
  }

  /** Fixed to an address that mDNS cannot use, such as loopback. */
  get isConfined(): boolean {
    return !this.#listensOnAll() && networksOf(this.status.addresses).length === 0;
  }

  /**
   * An `exact` port is that or nothing. Otherwise a port that is busy or reserved gives way to the next few, and those to
   * any that is free, since Windows reserves them by the hundred.
   */
  async start(open: boolean, port: number, exact: boolean): Promise<void> {
    this.#bound = this.#addressWhen(open);
    await this.#readRoutes();
    const nearby = range(SPARE_PORTS + 1).map((spare) => Math.min(port + spare, LAST_PORT));
    for (const tried of exact ? [port] : [...nearby, ANY_PORT]) {
      try {
        this.status = { port: await this.#listenIfFree(tried), addresses: this.#addresses(), cannotListen: null };
        return;
      } catch (error) {
        const isTaken = codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EACCES';
        if (exact || tried === ANY_PORT || !isTaken)
          throw new UserError((t) => describeListenFailure(failureOf(error, this.#bound, port), t));
      }
    }
  }

  /** Never fails: if the network is unavailable, the house stays on loopback and `cannotListen` says why. */
  setOpen(open: boolean): Promise<void> {
    return (this.#rebinding = this.#rebinding.then(async () => {
      const address = this.#addressWhen(open);
      const { port } = this.status;
      this.status = { ...this.status, cannotListen: null, listenFailure: undefined };
      if (address === this.#bound) return;
      try {
        await this.#server.listen(address, port);
        this.#bound = address;
      } catch (error) {
        const listenFailure = failureOf(error, address, port);
        this.status = { ...this.status, cannotListen: describeListenFailure(listenFailure), listenFailure };
        await this.#server.listen(this.#bound, port).catch(() => undefined);
      }
    }));
  }

  refreshAddresses(): void {
    const [before, addresses] = [this.status.addresses, this.#addresses()];
    this.status = { ...this.status, addresses };
    // The next refresh takes the answer into account.
    if (addresses.some(({ ip }) => !before.some((known) => known.ip === ip))) void this.#readRoutes();
  }

  /** Waits for a rebind that is under way, which would otherwise open a listener after this has closed. */
  async close(): Promise<void> {
    await this.#rebinding;
    await this.#server.close();
  }

  async #readRoutes(): Promise<void> {
    if (this.#addresses().length > 1) this.#routed = await readDefaultRoutes();
  }

  async #listenIfFree(port: number): Promise<number> {
    const usesLoopback = port !== ANY_PORT && this.ownAddress === LOOPBACK;
    if (usesLoopback && (await this.#isHeld?.(port))) throw Object.assign(new Error('In use'), { code: 'EADDRINUSE' });
    return this.#server.listen(this.#bound, port);
  }

  /** Where guests can reach the house when it is open. */
  #addresses(): Address[] {
    return this.#listensOnAll()
      ? addressesOf(undefined, this.#routed)
      : [{ ip: this.ownAddress, label: 'Fixed address' }];
  }

  #addressWhen(open: boolean): string {
    return this.#fixed ?? (open ? ALL_INTERFACES : LOOPBACK);
  }

  #listensOnAll(): boolean {
    return this.#fixed === undefined || this.#fixed === ALL_INTERFACES || this.#fixed === '::';
  }
}

export function answersOnLoopback(port: number): Promise<boolean> {
  const socket = connect({ host: LOOPBACK, port, timeout: PROBE_TIMEOUT_MS });
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true));
    for (const failure of ['error', 'timeout']) socket.on(failure, () => resolve(false));
  }).finally(() => socket.destroy());
}

const FAILURES = { EADDRINUSE: 'port-in-use', EACCES: 'port-reserved', EADDRNOTAVAIL: 'no-such-address' } as const;

function failureOf(error: unknown, address: string, port: number): ListenFailure {
  const [, known] = Object.entries(FAILURES).find(([code]) => code === codeOf(error)) ?? [];
  return { code: known ?? (isIP(address) ? 'other' : 'no-such-address'), address, port, cause: messageOf(error) };
}
