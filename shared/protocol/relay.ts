import { DEFAULT_PORT } from './limits.ts';

/** The first message on `/relay`. The token is the owner's, and goes no further than their own host. */
export interface RelayRequest {
  readonly type: 'relay';
  readonly token: string;
  /** Anything that `parseHouseAddress` reads. */
  readonly address: string;
}

export type RelayRefusal =
  | 'bad-message'
  | 'too-slow'
  | 'owner-only'
  | 'bad-address'
  | 'unknown-name'
  | 'not-local'
  /** Nothing listens there, or nothing answered in time. */
  | 'no-answer'
  /** Something answered, but it did not open a socket at `/ws`. */
  | 'not-a-house';

/** The only message that is the relay's own. Whatever follows `relay-ready` is the other house's, and untrusted. */
export type RelayAnswer =
  { readonly type: 'relay-ready' } | { readonly type: 'relay-refused'; readonly reason: RelayRefusal };

interface HouseAddress {
  /** A name in lower case, or an IP address without brackets. */
  readonly host: string;
  readonly port: number;
  /** The house code, where a whole join link was given. */
  readonly code: string | null;
}

const MAX_ADDRESS_LENGTH = 300;

const ADDRESS =
  /^(?:(?:http|ws):\/\/)?(?:\[(?<ipv6>[\da-f.]*:[\da-f:.]+)\]|(?<name>[\w-]+(?:\.[\w-]+)*)\.?)(?::(?<port>\d+))?(?:[/?][^#\s]*)?(?:#(?<fragment>\S*))?$/i;
const BYTE = /^(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;

/** Reads an address as it is listed or typed: `192.168.1.5`, `kitchen.local:7465`, or a whole join link. */
export function parseHouseAddress(typed: string): HouseAddress | undefined {
  const parts = typed.length > MAX_ADDRESS_LENGTH ? undefined : ADDRESS.exec(typed.trim())?.groups;
  const host = (parts?.ipv6 ?? parts?.name)?.toLowerCase();
  const port = Number(parts?.port ?? DEFAULT_PORT);
  if (host === undefined || isMistypedNumber(host) || port < 1 || port > 65535) return undefined;
  const code = /(?:^|&)code=([a-z]+)(?:&|$)/i.exec(parts?.fragment ?? '')?.[1];
  return { host, port, code: code?.toUpperCase() ?? null };
}

/** `host:port`, the same however the address was typed, and never with the code. */
export function makeHouseAddress({ host, port }: Omit<HouseAddress, 'code'>): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

// A resolver would read 192.168.1 or 010.0.0.1 as some other machine's address.
function isMistypedNumber(host: string): boolean {
  if (host.includes(':') || !/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(host)) return false;
  const bytes = host.split('.');
  return bytes.length !== 4 || !bytes.every((byte) => BYTE.test(byte));
}
