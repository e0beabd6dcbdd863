import type { ServiceConfig } from 'bonjour-service';
import { z } from 'zod';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';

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
