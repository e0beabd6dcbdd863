import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Address } from '../../../shared/protocol/views.ts';
import type { Wording } from '../system/errors.ts';

export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

const VPN_RANK = 5;

/** Kinds of adapter by the names that Linux, macOS and Windows give them. The first match counts; a low rank is good. */
const ADAPTER_KINDS = [
  {
    label: 'VPN',
    rank: VPN_RANK,
    name: /vpn|^(u?tun|tap|wg|ppp|ipsec|zt)|tailscale|zerotier|wireguard|nordlynx|warp/i,
  },
  {
    label: 'Virtual network',
    rank: 4,
    name: /docker|^(br-|veth|virbr|vmnet|vboxnet|bridge|lx[cd]br|cni|podman)|vethernet|virtualbox|vmware|wsl|hyper-v/i,
  },
  { label: 'Wi-Fi', rank: 0, name: /^wl|wi-?fi|wireless/i },
  // On a Mac these may be either Wi-Fi or a cable.
  { label: 'Network', rank: 1, name: /^en\d+$/ },
  { label: 'Ethernet', rank: 2, name: /^(eth|en)/i },
];

const UNKNOWN_ADAPTER = { label: 'Network', rank: 3 };
const SELF_ASSIGNED_RANK = 6;
/** Enough to pass every adapter that has no router. */
const ROUTED_BONUS = 10;

/** Some sandboxes refuse the call, and a house must still open there. */
function readAdapters(): Adapters {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}

/**
 * This machine's addresses, the one that a phone is likeliest to reach first. `routed` holds the names or addresses of the
 * adapters that have a default route. Names alone mislead: VirtualBox's adapter can be called "Ethernet 2".
 */
export function addressesOf(adapters: Adapters = readAdapters(), routed: readonly string[] = []): Address[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) => {
      const { label, rank } = ADAPTER_KINDS.find((kind) => kind.name.test(name)) ?? UNKNOWN_ADAPTER;
      const isRouted = (ip: string): boolean => rank !== VPN_RANK && (routed.includes(name) || routed.includes(ip));
      return entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address: ip }) => ({
          ip,
          label: label.toLowerCase() === name.toLowerCase() ? label : `${label} (${name})`,
          rank: ip.startsWith('169.254.') ? SELF_ASSIGNED_RANK : rank - (isRouted(ip) ? ROUTED_BONUS : 0),
        }));
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ ip, label }) => ({ ip, label }));
}

/** The IPv4 networks that these addresses lie on, each as in `192.168.1.5/24`. Loopback is none. */
export function networksOf(addresses: readonly Address[], adapters: Adapters = readAdapters()): string[] {
  return Object.values(adapters)
    .flatMap((entries = []) => entries)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && addresses.some(({ ip }) => ip === address),
    )
    .flatMap(({ cidr }) => cidr ?? []);
}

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
function isLocalAddress(address: string, adapters?: Adapters): boolean {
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
 * Why a request is rejected, if it is. `names` are the host names that this house answers to.
 * A web page elsewhere can point a name of its own at this machine, or open a socket to it: the two headers give it away.
 */
export function reasonToReject(request: IncomingMessage, names: readonly string[]): Wording | undefined {
  if (!isLocalAddress(request.socket.remoteAddress ?? '')) return (t) => t('Tilehouse serves local networks only.');

  const host = parseUrl(`http://${request.headers.host ?? ''}`);
  const name = host?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (!host || !(isIP(name) || name === 'localhost' || names.some((known) => known.toLowerCase() === name))) {
    return (t) =>
      t('Tilehouse does not answer to that name. Use its address, or start it with --allow-host and the name.');
  }

  const { origin } = request.headers;
  const isOwnPage = origin === undefined || parseUrl(origin)?.host === host.host;
  return isOwnPage ? undefined : (t) => t('Tilehouse answers only its own pages.');
}

export function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
