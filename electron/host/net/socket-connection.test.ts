import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { openSocket, SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newFolder, newHost } from '../../../e2e/harness/fixtures.ts';
import { classic, EVERY_PAIR, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { range } from '../../../shared/base/lists.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';

/** The code and reason with which the host closes a socket. */
async function closing(socket: WebSocket): Promise<string> {
  const [code, reason] = await once(socket, 'close');
  return `${code} ${reason}`.trim();
}

function useFakeTimers(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

describe('a socket is closed, and the others go on, when it sends', () => {
  const flood = (send: () => void) => range(50 * LIMITS.messageBurst).forEach(() => send());

  test.each<[string, (socket: WebSocket, client: SocketClient) => void, string]>([
    ['too long a message', (socket) => socket.send('x'.repeat(LIMITS.messageBytes + 1)), '1009'],
    ['broken JSON', (socket) => socket.send('{"type":'), '1000 bad-message'],
    ['an unknown message', (socket) => socket.send('{"type":"dance"}'), '1000 bad-message'],
    ['bytes', (socket) => socket.send(Buffer.from('{"type":"ping"}')), '1000 bad-message'],
    ['text that is not UTF-8', (socket) => socket.send(Buffer.from([255]), { binary: false }), '1007'],
    ['a second hello', (socket, client) => socket.send(JSON.stringify(client.protocol.hello())), '1000 bad-message'],
    ['a flood of messages', (socket) => flood(() => socket.send('{"type":"ping"}')), '1000 too-fast'],
    ['a flood of ping frames', (socket) => flood(() => socket.ping()), '1006'],
  ])('%s', async (_, misbehave, closed) => {
    const { joinUrl } = await newHost();
    const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
    misbehave(ben.socket!, ben);
    expect(await closing(ben.socket!)).toBe(closed);
    await ann.must({ type: 'rename', name: 'Anne' });
    expect(ann.view.lobby?.people.map(({ name }) => name)).toEqual(['Anne']);
  });
});

test('nothing is accepted before hello', async () => {
  const socket = await openSocket((await newHost()).url);
  socket.send('{"type":"watch","watching":{"at":"display"}}');
  expect(await closing(socket)).toBe('1000 bad-message');
});

test('a socket that says nothing is closed after five seconds', async () => {
  useFakeTimers();
  const socket = await openSocket((await newHost()).url);
  vi.advanceTimersByTime(LIMITS.firstMessageMs);
  expect(await closing(socket)).toBe('1000 too-slow');
});

test('a socket that goes silent is dropped and keeps its seat, while one that answers pings stays', async () => {
  useFakeTimers();
  const { joinUrl } = await newHost();
  const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  await startTable([ann, ben], 'scrabble');
  await ben.catchUp();
  ben.socket!.pause();
  for (let waited = 0; waited <= LIMITS.silenceMs; waited += LIMITS.pingEveryMs) {
    vi.advanceTimersByTime(LIMITS.pingEveryMs);
    // Two round trips, so that the host has surely read Ann's answer to its ping.
    for (let trips = 0; trips < 2; trips++) {
      ann.socket!.ping();
      await once(ann.socket!, 'pong');
    }
  }
  await ann.until(() => ann.view.table?.seats[1]?.here === false);
  await ben.connect();
  expect(scrabbleOn(ben).rack).toHaveLength(7);
});

test('the 501st connection is told that the house is full', async () => {
  useFakeTimers();
  const { url } = await newHost();
  for (let opened = 0; opened < LIMITS.connections; opened += 50)
    await Promise.all(range(50).map(() => openSocket(url)));
  expect(await closing(new WebSocket(`ws://${new URL(url).host}/ws`))).toBe('1013 house-full');
});

test('a full outbox, sent all at once on reconnecting, is no flood', async () => {
  const ann = await SocketClient.join((await newHost()).joinUrl, 'Ann');
  ann.drop();
  for (const index of range(LIMITS.outbox)) ann.protocol.post({ type: 'rename', name: `Ann ${index + 1}` });
  await ann.connect();
  await ann.until(() => ann.protocol.outbox.waiting.length === 0);
  expect(ann.view.house.you.name).toBe('Ann 128');
});

test('a slow reader is sent a few views, and then only the newest', async () => {
  useFakeTimers();
  const { joinUrl, ownerUrl } = await newHost();
  const [olga, ann] = [await SocketClient.join(ownerUrl, 'Olga'), await SocketClient.join(joinUrl, 'Ann')];
  const before = ann.protocol.received.length;
  ann.socket!.pause();
  for (const index of range(40)) await olga.must({ type: 'rename-house', name: `House ${index + 1}` });
  ann.socket!.resume();
  await ann.until(() => ann.view.house.name === 'House 40');
  expect(ann.protocol.received.length - before).toBeLessThanOrEqual(9);
});

test('a phony and a good word, under Classic rules: no message tells them apart before a challenge', async () => {
  // The same deal and the same play, at two hosts. These fields differ between any two.
  const varying = ['hash', 'invitation', 'playedAt', 'now', 'since', 'timeUsed'];
  const playUnder = async (list: readonly string[]) => {
    const words = join(newFolder(), 'words.txt');
    writeFileSync(words, list.join('\n'));
    const { joinUrl, ownerUrl } = await newHost({ words, seed: 1, name: 'Kitchen' });
    const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(ownerUrl, 'Ben')];
    await startTable([ann, ben], 'scrabble', classic());
    for (const client of [ann, ben]) client.protocol.received.length = 0;

    await ann.must(openingPlay(ann));
    for (const client of [ann, ben]) await client.catchUp();
    const heard = JSON.stringify([ann.protocol.received, ben.protocol.received], (key, value) =>
      varying.includes(key) ? 0 : value,
    );
    await ben.must(move(ben, 'challenge'));
    return { heard, standing: scrabbleOn(ben).board.length };
  };
  const [good, phony] = [await playUnder(EVERY_PAIR), await playUnder(['CAT', 'DOG'])];
  expect([good.standing, phony.standing]).toEqual([2, 0]);
  expect(good.heard).toContain('"played"');
  expect(phony.heard).toBe(good.heard);
});
