import { randomBytes } from 'node:crypto';
import type { NearbyHouse } from '../../../shared/protocol/views.ts';
import { subnetList } from '../net/addresses.ts';
import { localNameOf, MdnsChannel, type Announcement } from './mdns.ts';
import { PeerList } from './peers.ts';

/** Announces this house and lists the others. It opens no socket until it is given a network, and it never fails. */
export class Discovery {
  readonly #id = randomBytes(4).toString('hex');
  readonly #onChange: () => void;
  readonly #neighbours: PeerList;
  readonly #channels = new Map<string, MdnsChannel>();
  readonly #faults = new Map<string, Error>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#neighbours = new PeerList(onChange);
  }

  get localName(): string {
    return localNameOf(this.#id);
  }

  get nearby(): readonly NearbyHouse[] {
    return this.#neighbours.list;
  }

  /** Why no network can be looked at, as when another program keeps the mDNS port to itself. */
  get error(): Error | undefined {
    return this.#faults.size === this.#channels.size ? [...this.#faults.values()][0] : undefined;
  }

  /** Looks at these networks and no others, and announces `house` on them. A channel that failed is tried again. */
  update(networks: readonly string[], house: Omit<Announcement, 'id'> | null): void {
    for (const cidr of this.#channels.keys()) if (!networks.includes(cidr)) void this.#leave(cidr);
    for (const cidr of networks) {
      const channel = this.#faults.has(cidr) ? undefined : this.#channels.get(cidr);
      (channel ?? this.#join(cidr)).announce(house && { ...house, id: this.#id });
    }
    const near = subnetList(networks);
    this.#neighbours.keepOnly((address) => near.check(address));
  }

  /** Says goodbye on every network. The next `follow` starts afresh. */
  async leaveAll(): Promise<void> {
    await Promise.all([...this.#channels.keys()].map((cidr) => this.#leave(cidr)));
  }

  async close(): Promise<void> {
    this.#neighbours.close();
    await this.leaveAll();
  }

  #join(cidr: string): MdnsChannel {
    void this.#channels.get(cidr)?.close();
    const channel: MdnsChannel = new MdnsChannel(cidr, {
      onFound: (sighting) => {
        if (sighting.id !== this.#id) this.#neighbours.add(sighting);
      },
      onLost: (sighting) => this.#neighbours.remove(sighting),
      onOpened: (error) => {
        if (this.#channels.get(cidr) !== channel) return;
        const wasWell = this.error === undefined;
        if (error) this.#faults.set(cidr, error);
        else this.#faults.delete(cidr);
        if (wasWell !== (this.error === undefined)) this.#onChange();
      },
    });
    this.#channels.set(cidr, channel);
    return channel;
  }

  async #leave(cidr: string): Promise<void> {
    const channel = this.#channels.get(cidr);
    this.#channels.delete(cidr);
    this.#faults.delete(cidr);
    await channel?.close();
  }
}
