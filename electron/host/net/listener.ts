import { isIP } from 'node:net';
import type { Address } from '../../../shared/protocol/views.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import { codeOf, messageOf, UserError } from '../system/errors.ts';
import { addressesOf, networksOf } from './addresses.ts';
import type { WebServer } from './web-server.ts';

const LOOPBACK = '127.0.0.1';
const ALL_INTERFACES = '0.0.0.0';
const SPARE_PORTS = 10;

/** Where the house listens: on loopback until guests are invited, or on one fixed address whatever happens. */
export class Listener {
  /** Cached, since listing the adapters is too slow to do for every view. */
  status: Omit<NetworkStatus, 'nearby' | 'looking'> = { port: 0, addresses: [], cannotListen: null };

  readonly #server: WebServer;
  readonly #fixed: string | undefined;
  #bound = LOOPBACK;
  #rebinding = Promise.resolve();

  constructor(server: WebServer, fixedAddress: string | undefined) {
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

  /** An `exact` port is that or nothing. Otherwise a busy port gives way to the next. */
  async start(open: boolean, port: number, exact: boolean): Promise<void> {
    this.#bound = this.#addressWhen(open);
    for (let spare = 0; ; spare++) {
      try {
        const bound = await this.#server.listen(this.#bound, port + spare);
        this.status = { port: bound, addresses: this.#addresses(), cannotListen: null };
        return;
      } catch (error) {
        if (exact || spare === SPARE_PORTS || codeOf(error) !== 'EADDRINUSE')
          throw toListenError(error, this.#bound, port);
      }
    }
  }

  /** Never fails: if the network is unavailable, the house stays on loopback and `cannotListen` says why. */
  setOpen(open: boolean): Promise<void> {
    return (this.#rebinding = this.#rebinding.then(async () => {
      const address = this.#addressWhen(open);
      const { port } = this.status;
      this.status = { ...this.status, cannotListen: null };
      if (address === this.#bound) return;
      try {
        await this.#server.listen(address, port);
        this.#bound = address;
      } catch (error) {
        this.status = { ...this.status, cannotListen: toListenError(error, address, port).message };
        await this.#server.listen(this.#bound, port).catch(() => undefined);
      }
    }));
  }

  refreshAddresses(): void {
    this.status = { ...this.status, addresses: this.#addresses() };
  }

  /** Waits for a rebind that is under way, which would otherwise open a listener after this has closed. */
  async close(): Promise<void> {
    await this.#rebinding;
    await this.#server.close();
  }

  /** Where guests can reach the house when it is open. */
  #addresses(): Address[] {
    return this.#listensOnAll() ? addressesOf() : [{ ip: this.ownAddress, label: 'Fixed address' }];
  }

  #addressWhen(open: boolean): string {
    return this.#fixed ?? (open ? ALL_INTERFACES : LOOPBACK);
  }

  #listensOnAll(): boolean {
    return this.#fixed === undefined || this.#fixed === ALL_INTERFACES || this.#fixed === '::';
  }
}

function toListenError(error: unknown, address: string, port: number): UserError {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') return new UserError(`Port ${port} is in use. Choose another with --port.`);
  if (code === 'EACCES')
    return new UserError(`This account may not listen on port ${port}. Choose another with --port.`);
  if (code === 'EADDRNOTAVAIL' || !isIP(address)) return new UserError(`${address} is not an address of this machine.`);
  return new UserError(`Cannot listen on ${address}, port ${port}: ${messageOf(error)}`);
}
