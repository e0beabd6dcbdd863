import type { ListenFailure } from '../../../shared/protocol/listen-failures.ts';
import type { Address, DiscoveryStatus, Invitation, NearbyHouse } from '../../../shared/protocol/views.ts';
import type { Settings } from '../store/records.ts';

/** How the house can be reached at this moment, and which houses are nearby. */
export interface NetworkStatus {
  readonly port: number;
  /** Where guests can reach it, the likeliest first. */
  readonly addresses: readonly Address[];
  readonly cannotListen: string | null;
  readonly listenFailure?: ListenFailure | undefined;
  readonly nearby: readonly NearbyHouse[];
  readonly looking: DiscoveryStatus;
}

export function urlOf(ip: string, port: number): string {
  return `http://${ip.includes(':') ? `[${ip}]` : ip}:${port}/`;
}

/** The code goes in the fragment, which a browser never sends. */
export function joinUrlOf(url: string, code: string): string {
  return `${url}#code=${code}`;
}

export function invitationOf({ open, code, address }: Settings, network: NetworkStatus): Invitation | null {
  const chosen = network.addresses.find(({ ip }) => ip === address) ?? network.addresses[0];
  if (!open || !chosen || network.cannotListen !== null) return null;
  const url = urlOf(chosen.ip, network.port);
  return { code, url, joinUrl: joinUrlOf(url, code) };
}
