import { Bonjour, Service, type Browser, type ServiceConfig } from 'bonjour-service';
import type { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import { subnetList } from '../net/addresses.ts';

export const SERVICE_TYPE = 'tilehouse';

const LABEL_BYTES = 63;
const TXT_BYTES = 255;

/** All that a house tells the network. The house code is no part of it. */
export interface Announcement {
  /** Made up at each start. It is how a house on two networks is known to be one. */
  readonly id: string;
  readonly name: string;
  readonly port: number;
}

/** A notice, and the address that it came from. */
export interface Peer extends Announcement {
  readonly address: string;
}

export function localNameOf(id: string): string {
  return `tilehouse-${id}.local`;
}

/** The id in the service's name keeps two kitchens apart, since nobody settles a clash. */
export function makeService({ id, name, port }: Announcement): ServiceConfig {
  const suffix = ` ${id}`;
  return {
    type: SERVICE_TYPE,
    name: truncateToBytes(name, LABEL_BYTES - suffix.length) + suffix,
    host: localNameOf(id),
    port,
    txt: { id, name: truncateToBytes(name, TXT_BYTES - 'name='.length) },
    disableIPv6: true,
  };
}

const txtValueSchema = (longest: number) => z.string().min(1).max(longest).optional().catch(undefined);

const serviceSchema = z.object({
  name: z.string().max(LABEL_BYTES),
  port: z.int().min(1).max(65535),
  // The addresses that a service lists may lie on any of its networks. This one reached us.
  referer: z.object({ address: z.ipv4() }),
  txt: z.object({ id: txtValueSchema(LABEL_BYTES), name: txtValueSchema(TXT_BYTES) }).optional(),
});

/** Anyone on the network can announce anything. A service without our TXT record goes by its own name. */
export function parsePeer(service: unknown): Peer | undefined {
  const heard = serviceSchema.safeParse(service).data;
  if (!heard) return undefined;
  const name = normalizeName(heard.txt?.name ?? '') ?? normalizeName(truncateToBytes(heard.name, LIMITS.nameLength));
  if (name === undefined) return undefined;
  return { id: heard.txt?.id ?? heard.name, name, port: heard.port, address: heard.referer.address };
}

/** As many whole characters as fit. */
function truncateToBytes(whole: string, bytes: number): string {
  return whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(bytes)).read);
}

const FIRST_QUERY_INTERVAL_MS = 1_000;
export const MAX_QUERY_INTERVAL_MS = 20_000;
const MAX_SERVICES_PER_QUERY = 200;

type DnsRecords = ReturnType<Service['records']>;

/** The part of bonjour-service that its types keep private. The version is pinned. */
interface Responder {
  readonly mdns: EventEmitter & { respond(records: DnsRecords, sent?: () => void): void };
  register(records: DnsRecords): void;
  unregister(records: DnsRecords): void;
}

export interface ChannelCallbacks {
  onFound(sighting: Peer): void;
  onLost(sighting: Peer): void;
  /** The socket is open, or with an error, cannot be. */
  onOpened(error?: Error): void;
}

/** mDNS on one network. bonjour-service sends through one adapter only, so each address has a channel. */
export class MdnsChannel {
  readonly #address: string;
  readonly #subnet;
  readonly #listener: ChannelCallbacks;
  readonly #bonjour: Bonjour;
  readonly #responder: Responder;
  readonly #browsers: Browser[] = [];
  #nextRound: NodeJS.Timeout | undefined;
  #notice: Announcement | null = null;
  #records: DnsRecords = [];

  /** `cidr` is this machine's address on the network, as in `192.168.1.5/24`. */
  constructor(cidr: string, listener: ChannelCallbacks) {
    this.#address = cidr.replace(/\/.*/, '');
    this.#subnet = subnetList([cidr]);
    this.#listener = listener;
    // A socket that is bound to one address hears no multicast.
    const socket = { interface: this.#address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
    // A packet that cannot be sent is a packet lost. Without the callback and the listener, it ends the process.
    this.#bonjour = new Bonjour(socket, ignore);
    this.#responder = (this.#bonjour as unknown as { server: Responder }).server;
    this.#responder.mdns.on('error', (error: Error) => listener.onOpened(error));
    this.#responder.mdns.on('ready', () => listener.onOpened());
    this.#ask(FIRST_QUERY_INTERVAL_MS);
  }

  /** A record cannot be changed, so the old notice is withdrawn and the new one made. */
  announce(notice: Announcement | null): void {
    if (isDeepStrictEqual(notice, this.#notice)) return;
    void this.#withdraw();
    this.#notice = notice;
    if (!notice) return;
    // `publish` would give out the addresses of every adapter, on every network.
    this.#records = new Service(makeService(notice), ignore, ignore)
      .records()
      .filter(({ type, data }) => type !== 'A' || data === this.#address);
    this.#responder.register(this.#records);
    this.#responder.mdns.respond(this.#records);
    this.#ask(FIRST_QUERY_INTERVAL_MS);
  }

  async close(): Promise<void> {
    clearTimeout(this.#nextRound);
    for (const browser of this.#browsers) browser.stop();
    await this.#withdraw();
    await new Promise((closed) => this.#bonjour.destroy(closed));
  }

  /**
   * Every house answers to the whole network, this one included, so asking repeats our own notice too.
   * Each round has a new browser, because one never reports a service twice, nor that it has moved.
   */
  #ask(roundMs: number): void {
    clearTimeout(this.#nextRound);
    this.#nextRound = setTimeout(() => this.#ask(Math.min(2 * roundMs, MAX_QUERY_INTERVAL_MS)), roundMs);
    const browser = this.#bonjour.find({ type: SERVICE_TYPE });
    // The last round's stays, since a browser takes a goodbye only from a service that it has heard.
    if (this.#browsers.push(browser) > 2) this.#browsers.shift()?.stop();

    const onSighting = (then: (sighting: Peer) => void) => (service: unknown) => {
      const sighting = parsePeer(service);
      if (sighting && this.#subnet.check(sighting.address)) then(sighting);
      if (browser.services.length >= MAX_SERVICES_PER_QUERY) browser.stop();
    };
    const hear = onSighting((sighting) => this.#listener.onFound(sighting));
    const forget = onSighting((sighting) => this.#listener.onLost(sighting));
    browser.on('up', hear).on('txt-update', hear).on('srv-update', hear).on('down', forget);
  }

  #withdraw(): Promise<void> {
    const goodbyes = this.#records.map((record) => ({ ...record, ttl: 0 }));
    this.#responder.unregister(this.#records);
    this.#records = [];
    return new Promise((sent) => (goodbyes.length > 0 ? this.#responder.mdns.respond(goodbyes, sent) : sent()));
  }
}

function ignore(): void {}
