import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Address } from '../../../shared/protocol/views.ts';

export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Kinds of adapter by the names that Linux, macOS and Windows give them. The first match counts; a low rank is good. */
const ADAPTER_KINDS = [
  { label: 'VPN', rank: 5, name: /vpn|^(u?tun|tap|wg|ppp|ipsec|zt)|tailscale|zerotier|wireguard|nordlynx|warp/i },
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

/** Some sandboxes refuse the question, and a house must still open there. */
export function readAdapters(): Adapters {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}

/** This machine's addresses, the one that a phone is likeliest to reach first. */
export function addressesOf(adapters: Adapters = readAdapters()): Address[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) => {
      const { label, rank } = ADAPTER_KINDS.find((kind) => kind.name.test(name)) ?? UNKNOWN_ADAPTER;
      return entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address: ip }) => ({
          ip,
          label: label.toLowerCase() === name.toLowerCase() ? label : `${label} (${name})`,
          rank: ip.startsWith('169.254.') ? SELF_ASSIGNED_RANK : rank,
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
