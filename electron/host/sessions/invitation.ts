import type { Address, DiscoveryStatus, Invitation, NearbyHouse } from '../../../shared/protocol/views.ts';
import type { Settings } from '../store/records.ts';

/** How the house lies on the network at this moment. */
export interface NetworkStatus {
  readonly port: number;
  /** Where guests can reach it, the likeliest first. */
  readonly addresses: readonly Address[];
  readonly cannotListen: string | null;
  readonly nearby: readonly NearbyHouse[];
  readonly looking: DiscoveryStatus;
}

export function urlOf(ip: string, port: number): string {
  return `http://${ip.includes(':') ? `[${ip}]` : ip}:${port}/`;
}

/** The code rides in the fragment, which a browser never sends. */
export function joinUrlOf(url: string, code: string): string {
  return `${url}#code=${code}`;
}

export function invitationOf({ open, code, address }: Settings, reach: NetworkStatus): Invitation | null {
  const chosen = reach.addresses.find(({ ip }) => ip === address) ?? reach.addresses[0];
  if (!open || !chosen || reach.cannotListen !== null) return null;
  const url = urlOf(chosen.ip, reach.port);
  return { code, url, joinUrl: joinUrlOf(url, code) };
}
