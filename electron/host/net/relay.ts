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

/** Joins the owner's page to another house's socket, so that the page of a stranger is never loaded. */
export function relay(page: WebSocket, rules: RelayDeps): void {
  const patience = setTimeout(() => reject(page, 'too-slow'), LIMITS.firstMessageMs);
  page.on('close', () => clearTimeout(patience));
  // ws closes the socket itself. With no listener it would end the process.
  page.on('error', () => clearTimeout(patience));
  page.once('message', (data: Buffer) => {
    clearTimeout(patience);
    page.on('message', () => reject(page, 'bad-message'));
    void targetOf(data.toString(), rules).then((target) => {
      if (!target.ok) reject(page, target.refusal);
      else if (page.readyState === WebSocket.OPEN) connectToHouse(page, target.value);
    });
  });
}

/** The address that was checked is the one that is dialled, so a name cannot change its meaning in between. */
async function targetOf(text: string, rules: RelayDeps): Promise<Result<string, RelayRefusal>> {
  const asked = relayRequestSchema.safeParse(parseJson(text)).data;
  if (!asked) return refuse('bad-message');
  if (!rules.isOwner(asked.token)) return refuse('owner-only');
  const address = parseHouseAddress(asked.address);
  if (!address) return refuse('bad-address');

  const none: readonly string[] = [];
  const found = await Promise.race([
    rules.addressesOf(address.host).catch(() => none),
    sleep(LOOKUP_MS, none, { ref: false }),
  ]);
  const host = found.find((candidate) => rules.mayReach(candidate));
  if (host === undefined) return refuse(found.length === 0 ? 'unknown-name' : 'not-local');
  const target = `ws://${makeHouseAddress({ host, port: address.port })}/ws`;
  return URL.canParse(target) ? succeed(target) : refuse('bad-address');
}

function connectToHouse(page: WebSocket, target: string): void {
  const house = new WebSocket(target, {
    followRedirects: false,
    maxPayload: MAX_RELAYED_BYTES,
    perMessageDeflate: false,
    // The page answers the house's pings itself, so the house holds its views back when the page is behind.
    autoPong: false,
  });
  const patience = setTimeout(() => reject(page, 'no-answer'), HANDSHAKE_MS);
  const fail = (error: Error): void => reject(page, 'syscall' in error ? 'no-answer' : 'not-a-house');
  page.on('close', () => house.terminate());
  house.on('close', () => clearTimeout(patience));
  house.on('error', fail);
  house.on('open', () => {
    clearTimeout(patience);
    house.off('error', fail).on('error', () => house.terminate());
    house.on('close', () => page.close());
    page.removeAllListeners('message');
    send(page, { type: 'relay-ready' });
    forward(page, house);
    forward(house, page);
  });
}

/** Reads no faster than the other end takes it. The house's pings and the page's pongs show that each is alive. */
function forward(from: WebSocket, to: WebSocket): void {
  const silence = setTimeout(() => from.terminate(), LIMITS.silenceMs);
  let unsent = 0;
  const count = (): (() => void) => {
    silence.refresh();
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
  from.on('close', () => clearTimeout(silence));
}

function reject(page: WebSocket, reason: RelayRefusal): void {
  send(page, { type: 'relay-refused', reason });
  page.close(1000, reason);
}

function send(page: WebSocket, message: RelayAnswer): void {
  page.send(JSON.stringify(message));
}
