import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { SocketClient } from '../../e2e/harness/clients.ts';
import { newHost } from '../../e2e/harness/fixtures.ts';
import { House } from './house/house.ts';

test('a host that fails after it has begun to listen lets go of its port', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  probe.close();

  vi.spyOn(House.prototype, 'saveSettings').mockImplementationOnce(() => {
    throw new Error('Midway');
  });
  await expect(newHost({ port })).rejects.toThrow('Midway');
  expect((await newHost({ port })).url).toBe(`http://127.0.0.1:${port}/`);
});

test("the relay is the owner's, and not a guest's", async () => {
  const [ours, theirs] = [await newHost(), await newHost()];
  const answerTo = async (link: string) => {
    const { token } = (await SocketClient.join(link, 'Ann')).protocol.keys;
    const socket = new WebSocket(`ws://${new URL(ours.url).host}/relay`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'relay', token, address: theirs.url }));
    return JSON.parse(String((await once(socket, 'message'))[0]));
  };
  expect(await answerTo(ours.joinUrl)).toEqual({ type: 'relay-refused', reason: 'owner-only' });
  expect(await answerTo(ours.ownerUrl)).toEqual({ type: 'relay-ready' });
});
