import { lookup } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { parseJson } from '../../../shared/base/json.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import {
  makeHouseAddress,
  parseHouseAddress,
  type RelayAnswer,
  type RelayRefusal,
  type RelayRequest,
} from '../../../shared/protocol/relay.ts';
import { mayRelayTo } from './addresses.ts';

/** Far above the largest view. */
export const MAX_RELAYED_BYTES = 1024 * 1024;
const LOOKUP_MS = 8_000;
const HANDSHAKE_MS = 5_000;
const MAX_UNSENT_FRAMES = 8;
const UNSUPPORTED_DATA = 1003;

export interface RelayDeps {
  readonly isOwner: (token: string) => boolean;
  readonly addressesOf: (name: string) => Promise<readonly string[]>;
  readonly mayReach: (address: string) => boolean;
}

export const LOCAL_NETWORKS: Omit<RelayDeps, 'isOwner'> = {
  // A house listens on IPv4 unless it is told otherwise.
  addressesOf: async (name) =>
    (await lookup(name, { all: true })).sort((a, b) => a.family - b.family).map(({ address }) => address),
  mayReach: mayRelayTo,
};

const relayRequestSchema: z.ZodType<RelayRequest> = z.object({
  type: z.literal('relay'),
  token: z.string(),
  address: z.string(),
});

/** Joins the owner's client to another house's socket, so that no code from that house is ever loaded. */
export function relay(client: WebSocket, deps: RelayDeps): void {
  const timeout = setTimeout(() => reject(client, 'too-slow'), LIMITS.firstMessageMs);
  client.on('close', () => clearTimeout(timeout));
  // ws closes the socket itself. With no listener it would end the process.
  client.on('error', () => clearTimeout(timeout));
  client.once('message', (data: Buffer) => {
    clearTimeout(timeout);
    client.on('message', () => reject(client, 'bad-message'));
    void targetOf(data.toString(), deps).then((target) => {
      if (!target.ok) reject(client, target.refusal);
      else if (client.readyState === WebSocket.OPEN) connectToHouse(client, target.value);
    });
  });
}

/** The address that was checked is the one that is connected to, so a name cannot change its meaning in between. */
async function targetOf(text: string, deps: RelayDeps): Promise<Result<string, RelayRefusal>> {
  const request = relayRequestSchema.safeParse(parseJson(text)).data;
  if (!request) return refuse('bad-message');
  if (!deps.isOwner(request.token)) return refuse('owner-only');
  const address = parseHouseAddress(request.address);
  if (!address) return refuse('bad-address');

  const none: readonly string[] = [];
  const found = await Promise.race([
    deps.addressesOf(address.host).catch(() => none),
    sleep(LOOKUP_MS, none, { ref: false }),
  ]);
  const host = found.find((candidate) => deps.mayReach(candidate));
  if (host === undefined) return refuse(found.length === 0 ? 'unknown-name' : 'not-local');
  const target = `ws://${makeHouseAddress({ host, port: address.port })}/ws`;
  return URL.canParse(target) ? succeed(target) : refuse('bad-address');
}

function connectToHouse(client: WebSocket, target: string): void {
  const house = new WebSocket(target, {
    followRedirects: false,
    maxPayload: MAX_RELAYED_BYTES,
    perMessageDeflate: false,
    // The client answers the house's pings itself, so the house holds its views back when the client is behind.
    autoPong: false,
  });
  const timeout = setTimeout(() => reject(client, 'no-answer'), HANDSHAKE_MS);
  const fail = (error: Error): void => reject(client, 'syscall' in error ? 'no-answer' : 'not-a-house');
  client.on('close', () => house.terminate());
  house.on('close', () => clearTimeout(timeout));
  house.on('error', fail);
  house.on('open', () => {
    clearTimeout(timeout);
    house.off('error', fail).on('error', () => house.terminate());
    house.on('close', () => client.close());
    client.removeAllListeners('message');
    send(client, { type: 'relay-ready' });
    forward(client, house);
    forward(house, client);
  });
}

/** Reads no faster than the other end takes it. The house's pings and the client's pongs show that each is alive. */
function forward(from: WebSocket, to: WebSocket): void {
  const idleTimer = setTimeout(() => from.terminate(), LIMITS.silenceMs);
  let unsent = 0;
  const count = (): (() => void) => {
    idleTimer.refresh();
    if (++unsent === MAX_UNSENT_FRAMES) from.pause();
    return () => {
      if (--unsent === 0) from.resume();
    };
  };
  from.on('message', (data: Buffer, isBinary) => {
    if (isBinary) from.close(UNSUPPORTED_DATA);
    else to.send(data, { binary: false }, count());
  });
  from.on('ping', (data) => to.ping(data, undefined, count()));
  from.on('pong', (data) => to.pong(data, undefined, count()));
  from.on('close', () => clearTimeout(idleTimer));
}

function reject(client: WebSocket, reason: RelayRefusal): void {
  send(client, { type: 'relay-refused', reason });
  client.close(1000, reason);
}

function send(client: WebSocket, message: RelayAnswer): void {
  client.send(JSON.stringify(message));
}
