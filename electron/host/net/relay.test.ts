import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { LOCAL_NETWORKS, MAX_RELAYED_BYTES, relay, type RelayDeps } from './relay.ts';
import { WebServer } from './web-server.ts';

const TOKEN = 'the-owner';
const LONG_WAIT = { timeout: 30_000 };

async function listening(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function otherHouse() {
  const server = createServer();
  const sockets = new WebSocketServer({ server });
  const visit = once(sockets, 'connection') as Promise<[WebSocket, IncomingMessage]>;
  return { address: await listening(server), visit, sockets };
}

async function page(deps: Partial<RelayDeps> = {}) {
  const onlyLoopback = { addressesOf: async () => ['127.0.0.1'], mayReach: LOCAL_NETWORKS.mayReach };
  const server = new WebServer({
    page: () => undefined,
    names: () => [],
    sockets: {
      '/relay': (socket) => relay(socket, { ...onlyLoopback, isOwner: (token) => token === TOKEN, ...deps }),
    },
  });
  const socket = new WebSocket(`ws://127.0.0.1:${await server.listen('127.0.0.1', 0)}/relay`);
  onTestFinished(() => server.close());
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  await once(socket, 'open');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const ask = async (address: string, token = TOKEN) => {
    socket.send(JSON.stringify({ type: 'relay', token, address }));
    return JSON.parse(String((await once(socket, 'message'))[0]));
  };
  return { socket, heard, closed, ask };
}

async function joined() {
  const [house, ours] = await Promise.all([otherHouse(), page()]);
  expect(await ours.ask(house.address)).toEqual({ type: 'relay-ready' });
  return { ...ours, far: (await house.visit)[0] };
}

const refused = (reason: string) => ({ type: 'relay-refused', reason });

test('text passes both ways unchanged, and the last message arrives before the close', async () => {
  const { socket, heard, closed, far } = await joined();
  socket.send(' {"type":"hello", "Zoë":1} ');
  expect((await once(far, 'message')).map(String)).toEqual([' {"type":"hello", "Zoë":1} ', 'false']);
  far.send('not even JSON');
  far.close();
  await closed;
  expect(heard.slice(1)).toEqual(['not even JSON']);
});

test('the checked address is connected to, at /ws, with nothing of the link or the token', async () => {
  const [house, { ask }] = await Promise.all([otherHouse(), page({ addressesOf: LOCAL_NETWORKS.addressesOf })]);
  await ask(`http://${house.address.replace('127.0.0.1', 'localhost')}/private?x=1#code=BCDFG`);
  const [, { url, headers }] = await house.visit;
  expect([url, headers.host]).toEqual(['/ws', house.address]);
  expect(JSON.stringify(headers)).not.toMatch(/BCDFG|the-owner/);
});

test.each([
  { reason: 'owner-only', token: 'a-guest' },
  { reason: 'bad-address', address: 'the kitchen' },
  { reason: 'unknown-name', deps: { addressesOf: () => Promise.reject(new Error('ENOTFOUND')) } },
  { reason: 'not-local', deps: { mayReach: () => false } },
])('$reason is refused before any connection is made', async ({ reason, token, address, deps }) => {
  const [house, { ask, closed }] = await Promise.all([otherHouse(), page(deps)]);
  expect(await ask(address ?? house.address, token)).toEqual(refused(reason));
  await closed;
  expect(house.sockets.clients.size).toBe(0);
});

test.each(['{', '{"type":"hello"}', '{"type":"relay","token":1}'])('%s is a bad first message', async (text) => {
  const { socket, heard, closed } = await page();
  socket.send(text);
  await closed;
  expect(heard).toEqual([JSON.stringify(refused('bad-message'))]);
});

test('a port where nothing listens gives no answer', async () => {
  const { ask } = await page();
  const server = createServer();
  const address = await listening(server);
  server.close();
  expect(await ask(address)).toEqual(refused('no-answer'));
});

test('a web server is not a house, and its redirect is not followed', async () => {
  const [house, { ask }] = await Promise.all([otherHouse(), page()]);
  const redirect: RequestListener = (_, response) =>
    response.writeHead(302, { Location: `ws://${house.address}/ws` }).end();
  expect(await ask(await listening(createServer(redirect)))).toEqual(refused('not-a-house'));
  expect(house.sockets.clients.size).toBe(0);
});

test('a timeout ends it at every stage', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [mute, dialling, { closed, far }] = await Promise.all([page(), page(), joined()]);
  const server = createServer();
  const answer = dialling.ask(await listening(server));
  await once(server, 'request');
  vi.advanceTimersByTime(LIMITS.silenceMs);
  await Promise.all([mute.closed, closed, once(far, 'close')]);
  expect(mute.heard).toEqual([JSON.stringify(refused('too-slow'))]);
  expect(await answer).toEqual(refused('no-answer'));
});

test.each([
  { what: 'an oversized message', frame: 'x'.repeat(MAX_RELAYED_BYTES + 1) },
  { what: 'a binary frame', frame: Buffer.from('x') },
])('$what from the other house ends the relay and is not forwarded', async ({ frame }) => {
  const { heard, closed, far } = await joined();
  far.on('error', () => undefined).send(frame);
  await closed;
  expect(heard.slice(1)).toEqual([]);
});

test('an oversized message from the page ends the relay and is not forwarded', async () => {
  const { socket, far } = await joined();
  const heard = vi.fn();
  socket.send('x'.repeat(LIMITS.messageBytes + 1));
  await once(far.on('message', heard), 'close');
  expect(heard).not.toHaveBeenCalled();
});

test("the other house's pings are the page's to answer", async () => {
  const { socket, far } = await joined();
  far.ping('12');
  const [[pinged], [ponged]] = await Promise.all([once(socket, 'ping'), once(far, 'pong')]);
  expect([String(pinged), String(ponged)]).toEqual(['12', '12']);
});

test('what a page does not read stays with the other house, and none of it is lost', async () => {
  const { socket, heard, far } = await joined();
  const frames = 100;
  const pause = vi.spyOn(WebSocket.prototype, 'pause');
  onTestFinished(() => pause.mockRestore());
  socket.pause();
  for (let n = 0; n < frames; n++) far.send(`${n}`.padEnd(MAX_RELAYED_BYTES / 2));
  await expect
    .poll(() => pause.mock.contexts.some((other) => other !== socket && other.isPaused), LONG_WAIT)
    .toBe(true);
  expect(far.bufferedAmount).toBeGreaterThan(0);
  socket.resume();
  await expect.poll(() => heard.length, LONG_WAIT).toBe(1 + frames);
  expect(heard.slice(1).map(Number)).toEqual([...Array(frames).keys()]);
});
