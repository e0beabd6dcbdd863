import { connect } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { NearbyHouse } from '../../../shared/protocol/views.ts';
import { urlOf } from '../sessions/invitation.ts';
import { MAX_QUERY_INTERVAL_MS, type Peer } from './mdns.ts';

export const MAX_PEERS = 64;
export const PROBE_INTERVAL_MS = 3_000;
const PROBE_TIMEOUT_MS = 2_000;

/** Wi-Fi loses packets, so one miss is forgiven. */
const MAX_MISSES = 1;
const PEER_EXPIRY_MS = 4 * MAX_QUERY_INTERVAL_MS;

interface TrackedPeer {
  sighting: Peer;
  heardAt: number;
  /** Unanswered knocks in a row. It is `null` until the first answer. */
  misses: number | null;
}

export type Probe = (sighting: Peer) => Promise<boolean>;

/** The houses that have been heard of and still answer. One that dies says no goodbye, so each is knocked on. */
export class PeerList {
  list: readonly NearbyHouse[] = [];

  readonly #onChange: () => void;
  readonly #knock: Probe;
  readonly #byUrl = new Map<string, TrackedPeer>();
  readonly #knocking = new Set<TrackedPeer>();
  readonly #rounds = setInterval(() => this.#knockOnAll(), PROBE_INTERVAL_MS);

  constructor(onChange: () => void, knock: Probe = probeByTcp) {
    this.#onChange = onChange;
    this.#knock = knock;
  }

  add(sighting: Peer): void {
    const known = this.#byUrl.get(urlAt(sighting));
    const heard = { sighting, heardAt: performance.now() };
    if (known) {
      Object.assign(known, heard);
      this.#relist();
    } else if (Math.max(this.#byUrl.size, this.#knocking.size) < MAX_PEERS) {
      const neighbour = { ...heard, misses: null };
      this.#byUrl.set(urlAt(sighting), neighbour);
      void this.#check(neighbour);
    }
  }

  remove(sighting: Peer): void {
    this.#byUrl.delete(urlAt(sighting));
    this.#relist();
  }

  /** Drops those on a network that this machine has left, where the same address may by now be a stranger's. */
  keepOnly(isNear: (address: string) => boolean): void {
    for (const { sighting } of this.#byUrl.values()) if (!isNear(sighting.address)) this.remove(sighting);
  }

  close(): void {
    clearInterval(this.#rounds);
    this.#byUrl.clear();
  }

  #knockOnAll(): void {
    for (const neighbour of this.#byUrl.values()) {
      if (performance.now() - neighbour.heardAt > PEER_EXPIRY_MS) this.remove(neighbour.sighting);
      else if (!this.#knocking.has(neighbour)) void this.#check(neighbour);
    }
  }

  async #check(neighbour: TrackedPeer): Promise<void> {
    this.#knocking.add(neighbour);
    const answers = await this.#knock(neighbour.sighting);
    this.#knocking.delete(neighbour);
    if (this.#byUrl.get(urlAt(neighbour.sighting)) !== neighbour) return;

    neighbour.misses = answers ? 0 : (neighbour.misses ?? MAX_MISSES) + 1;
    if (neighbour.misses > MAX_MISSES) this.remove(neighbour.sighting);
    else this.#relist();
  }

  #relist(): void {
    const answering = [...this.#byUrl.values()].filter(({ misses }) => misses !== null).map(({ sighting }) => sighting);
    const list = answering
      .filter((sighting) => answering.find(({ id }) => id === sighting.id) === sighting)
      .map((sighting) => ({ name: sighting.name, url: urlAt(sighting) }))
      .sort((a, b) => a.name.localeCompare(b.name) || a.url.localeCompare(b.url));
    if (isDeepStrictEqual(list, this.list)) return;
    this.list = list;
    this.#onChange();
  }
}

function urlAt({ address, port }: Peer): string {
  return urlOf(address, port);
}

function probeByTcp({ address, port }: Peer): Promise<boolean> {
  const socket = connect({ host: address, port, timeout: PROBE_TIMEOUT_MS }).unref();
  return new Promise<boolean>((answer) => {
    socket.on('connect', () => answer(true));
    socket.on('timeout', () => answer(false));
    socket.on('error', () => answer(false));
  }).finally(() => socket.destroy());
}
