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

const FIRST_QUERY_INTERVAL_MS = 1_000;
export const MAX_QUERY_INTERVAL_MS = 20_000;
const MAX_SERVICES_PER_QUERY = 200;

/** All that a house tells the network. The house code is no part of it. */
export interface Announcement {
  /** Made up at each start. It is how a house on two networks is known to be one. */
  readonly id: string;
  readonly name: string;
  readonly port: number;
}

/** An announcement, and the address that it came from. */
export interface Peer extends Announcement {
  readonly address: string;
}

export function localNameOf(id: string): string {
  return `tilehouse-${id}.local`;
}

/** The id in the service's name keeps two houses of one name apart, since name conflicts are not resolved. */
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
  const parsed = serviceSchema.safeParse(service).data;
  if (!parsed) return undefined;
  const name = normalizeName(parsed.txt?.name ?? '') ?? normalizeName(truncateToBytes(parsed.name, LIMITS.nameLength));
  if (name === undefined) return undefined;
  return { id: parsed.txt?.id ?? parsed.name, name, port: parsed.port, address: parsed.referer.address };
}

/** As many whole characters as fit. */
function truncateToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

type DnsRecords = ReturnType<Service['records']>;

/** The part of bonjour-service that its types keep private. The version is pinned. */
interface Responder {
  readonly mdns: EventEmitter & { respond(records: DnsRecords, sent?: () => void): void };
  register(records: DnsRecords): void;
  unregister(records: DnsRecords): void;
}

export function responderOf(bonjour: Bonjour): Responder {
  return (bonjour as unknown as { server: Responder }).server;
}

interface ChannelCallbacks {
  onFound(peer: Peer): void;
  onLost(peer: Peer): void;
  /** The socket is open, or with an error, cannot be. */
  onOpened(error?: Error): void;
}

/** mDNS on one network. bonjour-service sends through one adapter only, so each address has a channel. */
export class MdnsChannel {
  readonly #address: string;
  readonly #subnet;
  readonly #callbacks: ChannelCallbacks;
  readonly #bonjour: Bonjour;
  readonly #responder: Responder;
  readonly #browsers: Browser[] = [];
  #nextQuery: NodeJS.Timeout | undefined;
  #announcement: Announcement | null = null;
  #records: DnsRecords = [];

  /** `cidr` is this machine's address on the network, as in `192.168.1.5/24`. */
  constructor(cidr: string, callbacks: ChannelCallbacks) {
    this.#address = cidr.replace(/\/.*/, '');
    this.#subnet = subnetList([cidr]);
    this.#callbacks = callbacks;
    // A socket that is bound to one address receives no multicast.
    const socket = { interface: this.#address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
    // A packet that cannot be sent is a packet lost. Without the callback and the listener, it ends the process.
    this.#bonjour = new Bonjour(socket, ignore);
    this.#responder = responderOf(this.#bonjour);
    this.#responder.mdns.on('error', (error: Error) => callbacks.onOpened(error));
    this.#responder.mdns.on('ready', () => callbacks.onOpened());
    this.#query(FIRST_QUERY_INTERVAL_MS);
  }

  /** A record cannot be changed, so the old announcement is withdrawn and the new one made. */
  announce(announcement: Announcement | null): void {
    if (isDeepStrictEqual(announcement, this.#announcement)) return;
    void this.#withdraw();
    this.#announcement = announcement;
    if (!announcement) return;
    // `publish` would give out the addresses of every adapter, on every network.
    this.#records = new Service(makeService(announcement), ignore, ignore)
      .records()
      .filter(({ type, data }) => type !== 'A' || data === this.#address);
    this.#responder.register(this.#records);
    this.#responder.mdns.respond(this.#records);
    this.#query(FIRST_QUERY_INTERVAL_MS);
  }

  async close(): Promise<void> {
    clearTimeout(this.#nextQuery);
    for (const browser of this.#browsers) browser.stop();
    await this.#withdraw();
    await new Promise((closed) => this.#bonjour.destroy(closed));
  }

  /**
   * Every house answers to the whole network, this one included, so a query repeats our own announcement too.
   * Each query has a new browser, because one never reports a service twice, nor that it has moved.
   */
  #query(intervalMs: number): void {
    clearTimeout(this.#nextQuery);
    this.#nextQuery = setTimeout(() => this.#query(Math.min(2 * intervalMs, MAX_QUERY_INTERVAL_MS)), intervalMs);
    const browser = this.#bonjour.find({ type: SERVICE_TYPE });
    // The previous one stays, since a browser accepts a goodbye packet only from a service that it has seen.
    if (this.#browsers.push(browser) > 2) this.#browsers.shift()?.stop();

    const withPeer = (then: (peer: Peer) => void) => (service: unknown) => {
      const peer = parsePeer(service);
      if (peer && this.#subnet.check(peer.address)) then(peer);
      if (browser.services.length >= MAX_SERVICES_PER_QUERY) browser.stop();
    };
    const found = withPeer((peer) => this.#callbacks.onFound(peer));
    const lost = withPeer((peer) => this.#callbacks.onLost(peer));
    browser.on('up', found).on('txt-update', found).on('srv-update', found).on('down', lost);
  }

  #withdraw(): Promise<void> {
    const goodbyes = this.#records.map((record) => ({ ...record, ttl: 0 }));
    this.#responder.unregister(this.#records);
    this.#records = [];
    return new Promise((sent) => (goodbyes.length > 0 ? this.#responder.mdns.respond(goodbyes, sent) : sent()));
  }
}

function ignore(): void {}
