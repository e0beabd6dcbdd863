import { connect } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { NearbyHouse } from '../../../shared/protocol/views.ts';
import { urlOf } from '../sessions/invitation.ts';
import { MAX_QUERY_INTERVAL_MS, type Peer } from './mdns.ts';

export const MAX_PEERS = 64;
export const PROBE_INTERVAL_MS = 3_000;
const PROBE_TIMEOUT_MS = 2_000;

/** Wi-Fi loses packets, so one miss is allowed. */
const MAX_MISSES = 1;
const PEER_EXPIRY_MS = 4 * MAX_QUERY_INTERVAL_MS;

interface TrackedPeer {
  peer: Peer;
  seenAt: number;
  /** Unanswered probes in a row. It is `null` until the first answer. */
  misses: number | null;
}

type Probe = (peer: Peer) => Promise<boolean>;

/** The houses that have been announced and still answer. One that crashes sends no goodbye packet, so each is probed. */
export class PeerList {
  list: readonly NearbyHouse[] = [];

  readonly #onChange: () => void;
  readonly #probe: Probe;
  readonly #byUrl = new Map<string, TrackedPeer>();
  readonly #probing = new Set<TrackedPeer>();
  readonly #timer = setInterval(() => this.#probeAll(), PROBE_INTERVAL_MS);

  constructor(onChange: () => void, probe: Probe = probeByTcp) {
    this.#onChange = onChange;
    this.#probe = probe;
  }

  add(peer: Peer): void {
    const known = this.#byUrl.get(urlAt(peer));
    const seen = { peer, seenAt: performance.now() };
    if (known) {
      Object.assign(known, seen);
      this.#updateList();
    } else if (Math.max(this.#byUrl.size, this.#probing.size) < MAX_PEERS) {
      const tracked = { ...seen, misses: null };
      this.#byUrl.set(urlAt(peer), tracked);
      void this.#check(tracked);
    }
  }

  remove(peer: Peer): void {
    this.#byUrl.delete(urlAt(peer));
    this.#updateList();
  }

  /** Drops those on a network that this machine has left, where the same address may by now be a stranger's. */
  keepOnly(isOnNetwork: (address: string) => boolean): void {
    for (const { peer } of this.#byUrl.values()) if (!isOnNetwork(peer.address)) this.remove(peer);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#byUrl.clear();
  }

  #probeAll(): void {
    for (const tracked of this.#byUrl.values()) {
      if (performance.now() - tracked.seenAt > PEER_EXPIRY_MS) this.remove(tracked.peer);
      else if (!this.#probing.has(tracked)) void this.#check(tracked);
    }
  }

  async #check(tracked: TrackedPeer): Promise<void> {
    this.#probing.add(tracked);
    const answers = await this.#probe(tracked.peer);
    this.#probing.delete(tracked);
    if (this.#byUrl.get(urlAt(tracked.peer)) !== tracked) return;

    tracked.misses = answers ? 0 : (tracked.misses ?? MAX_MISSES) + 1;
    if (tracked.misses > MAX_MISSES) this.remove(tracked.peer);
    else this.#updateList();
  }

  #updateList(): void {
    const answering = [...this.#byUrl.values()].filter(({ misses }) => misses !== null).map(({ peer }) => peer);
    const list = answering
      .filter((peer) => answering.find(({ id }) => id === peer.id) === peer)
      .map((peer) => ({ name: peer.name, url: urlAt(peer) }))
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
