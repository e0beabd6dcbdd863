import { connect } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { NearbyHouse } from '../../../shared/protocol/views.ts';
import { urlOf } from '../house/invitation.ts';
import { LONGEST_ROUND_MS } from './channel.ts';
import type { Sighting } from './notice.ts';

export const MOST_NEIGHBOURS = 64;
export const KNOCK_EVERY_MS = 3_000;
const KNOCK_MS = 2_000;

/** Wi-Fi loses packets, so one miss is forgiven. */
const MOST_MISSES = 1;
const FORGET_AFTER_MS = 4 * LONGEST_ROUND_MS;

interface Neighbour {
  sighting: Sighting;
  heardAt: number;
  /** Unanswered knocks in a row. It is `null` until the first answer. */
  misses: number | null;
}

export type Knock = (sighting: Sighting) => Promise<boolean>;

/** The houses that have been heard of and still answer. One that dies says no goodbye, so each is knocked on. */
export class Neighbours {
  list: readonly NearbyHouse[] = [];

  readonly #onChange: () => void;
  readonly #knock: Knock;
  readonly #byUrl = new Map<string, Neighbour>();
  readonly #knocking = new Set<Neighbour>();
  readonly #rounds = setInterval(() => this.#knockOnAll(), KNOCK_EVERY_MS);

  constructor(onChange: () => void, knock: Knock = knockOn) {
    this.#onChange = onChange;
    this.#knock = knock;
  }

  hear(sighting: Sighting): void {
    const known = this.#byUrl.get(urlAt(sighting));
    const heard = { sighting, heardAt: performance.now() };
    if (known) {
      Object.assign(known, heard);
      this.#relist();
    } else if (Math.max(this.#byUrl.size, this.#knocking.size) < MOST_NEIGHBOURS) {
      const neighbour = { ...heard, misses: null };
      this.#byUrl.set(urlAt(sighting), neighbour);
      void this.#check(neighbour);
    }
  }

  forget(sighting: Sighting): void {
    this.#byUrl.delete(urlAt(sighting));
    this.#relist();
  }

  /** Drops those on a network that this machine has left, where the same address may by now be a stranger's. */
  keepOnly(isNear: (address: string) => boolean): void {
    for (const { sighting } of this.#byUrl.values()) if (!isNear(sighting.address)) this.forget(sighting);
  }

  close(): void {
    clearInterval(this.#rounds);
    this.#byUrl.clear();
  }

  #knockOnAll(): void {
    for (const neighbour of this.#byUrl.values()) {
      if (performance.now() - neighbour.heardAt > FORGET_AFTER_MS) this.forget(neighbour.sighting);
      else if (!this.#knocking.has(neighbour)) void this.#check(neighbour);
    }
  }

  async #check(neighbour: Neighbour): Promise<void> {
    this.#knocking.add(neighbour);
    const answers = await this.#knock(neighbour.sighting);
    this.#knocking.delete(neighbour);
    if (this.#byUrl.get(urlAt(neighbour.sighting)) !== neighbour) return;

    neighbour.misses = answers ? 0 : (neighbour.misses ?? MOST_MISSES) + 1;
    if (neighbour.misses > MOST_MISSES) this.forget(neighbour.sighting);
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

function urlAt({ address, port }: Sighting): string {
  return urlOf(address, port);
}

function knockOn({ address, port }: Sighting): Promise<boolean> {
  const socket = connect({ host: address, port, timeout: KNOCK_MS }).unref();
  return new Promise<boolean>((answer) => {
    socket.on('connect', () => answer(true));
    socket.on('timeout', () => answer(false));
    socket.on('error', () => answer(false));
  }).finally(() => socket.destroy());
}
