import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { readAdapters, type Adapters } from './addresses.ts';

const LOCAL_RANGES = [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '100.64.0.0/10',
  '::1/128',
  'fc00::/7',
  'fe80::/10',
];

/** Cloud machines keep their credentials at these local-looking addresses, and the unspecified ones mean "myself". */
const NEVER_RELAYED_RANGES = [
  '169.254.0.0/16',
  'fe80::/10',
  '100.100.100.200/32',
  'fd00:ec2::/32',
  '0.0.0.0/8',
  '::/128',
];

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

export function subnetList(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', bits] of ranges.map((range) => range.split('/'))) {
    list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

const PRIVATE = subnetList(LOCAL_RANGES);
const NEVER_RELAYED = subnetList(NEVER_RELAYED_RANGES);

/** A private address, or one on a network that this machine is plugged into. */
export function isLocalAddress(address: string, adapters?: Adapters): boolean {
  if (isIP(address) === 0) return false;
  if (PRIVATE.check(address, familyOf(address))) return true;
  const attached = Object.values(adapters ?? readAdapters()).flatMap((adapter = []) =>
    adapter.flatMap(({ cidr }) => cidr ?? []),
  );
  return subnetList(attached).check(address, familyOf(address));
}

export function mayRelayTo(address: string, adapters?: Adapters): boolean {
  return isLocalAddress(address, adapters) && !NEVER_RELAYED.check(address, familyOf(address));
}

/**
 * Why a request is turned away, if it is. `names` are the host names that this house answers to.
 * A web page elsewhere can point a name of its own at this machine, or open a socket to it: the two headers give it away.
 */
export function reasonToReject(request: IncomingMessage, names: readonly string[]): string | undefined {
  if (!isLocalAddress(request.socket.remoteAddress ?? '')) return 'Tilehouse serves local networks only.';

  const host = parseUrl(`http://${request.headers.host ?? ''}`);
  const name = host?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (!host || !(isIP(name) || name === 'localhost' || names.some((known) => known.toLowerCase() === name))) {
    return 'Tilehouse does not answer to that name. Use its address, or start it with --allow-host and the name.';
  }

  const { origin } = request.headers;
  if (origin !== undefined && parseUrl(origin)?.host !== host.host) return 'Tilehouse answers only its own pages.';
  return undefined;
}

export function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
