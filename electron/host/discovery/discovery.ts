import { randomBytes } from 'node:crypto';
import type { NearbyHouse } from '../../../shared/protocol/views.ts';
import { subnetList } from '../net/addresses.ts';
import { localNameOf, MdnsChannel, type Announcement } from './mdns.ts';
import { PeerList } from './peers.ts';

/** Announces this house and lists the others. It opens no socket until it is given a network, and it never fails. */
export class Discovery {
  readonly #id = randomBytes(4).toString('hex');
  readonly #onChange: () => void;
  readonly #peers: PeerList;
  readonly #channels = new Map<string, MdnsChannel>();
  readonly #errors = new Map<string, Error>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#peers = new PeerList(onChange);
  }

  get localName(): string {
    return localNameOf(this.#id);
  }

  get nearby(): readonly NearbyHouse[] {
    return this.#peers.list;
  }

  /** Why no network can be browsed, as when another program keeps the mDNS port to itself. */
  get error(): Error | undefined {
    return this.#errors.size === this.#channels.size ? [...this.#errors.values()][0] : undefined;
  }

  /** Browses these networks and no others, and announces `house` on them. A channel that failed is tried again. */
  update(networks: readonly string[], house: Omit<Announcement, 'id'> | null): void {
    for (const cidr of this.#channels.keys()) if (!networks.includes(cidr)) void this.#leave(cidr);
    for (const cidr of networks) {
      const channel = this.#errors.has(cidr) ? undefined : this.#channels.get(cidr);
      (channel ?? this.#join(cidr)).announce(house && { ...house, id: this.#id });
    }
    const subnets = subnetList(networks);
    this.#peers.keepOnly((address) => subnets.check(address));
  }

  /** Withdraws the announcement on every network. The next `update` starts afresh. */
  async leaveAll(): Promise<void> {
    await Promise.all([...this.#channels.keys()].map((cidr) => this.#leave(cidr)));
  }

  async close(): Promise<void> {
    this.#peers.close();
    await this.leaveAll();
  }

  #join(cidr: string): MdnsChannel {
    void this.#channels.get(cidr)?.close();
    const channel: MdnsChannel = new MdnsChannel(cidr, {
      onFound: (peer) => {
        if (peer.id !== this.#id) this.#peers.add(peer);
      },
      onLost: (peer) => this.#peers.remove(peer),
      onOpened: (error) => {
        if (this.#channels.get(cidr) !== channel) return;
        const wasWorking = this.error === undefined;
        if (error) this.#errors.set(cidr, error);
        else this.#errors.delete(cidr);
        if (wasWorking !== (this.error === undefined)) this.#onChange();
      },
    });
    this.#channels.set(cidr, channel);
    return channel;
  }

  async #leave(cidr: string): Promise<void> {
    const channel = this.#channels.get(cidr);
    this.#channels.delete(cidr);
    this.#errors.delete(cidr);
    await channel?.close();
  }
}
