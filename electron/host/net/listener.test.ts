import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { answersOnLoopback, Listener } from './listener.ts';

const ANY_FREE_PORT = 50_123;

/** A system that binds as Windows does: some ports are reserved, and another program's does not stop loopback. */
async function portOn(system: { reserved?: [number, number]; held?: number }, exact: boolean): Promise<number> {
  const [first, last] = system.reserved ?? [1, 1];
  const server = {
    async listen(_: string, port: number) {
      if (port >= first && port <= last) throw Object.assign(new Error('listen'), { code: 'EACCES' });
      return port || ANY_FREE_PORT;
    },
    close: async () => undefined,
  };
  const listener = new Listener(server, '127.0.0.1', async (port) => port === system.held);
  await listener.start(false, 7464, exact);
  return listener.status.port;
}

test('a port that is reserved or held gives way to the next, and a reserved block to any free port', async () => {
  expect(await portOn({}, false)).toBe(7464);
  expect(await portOn({ reserved: [7464, 7465], held: 7466 }, false)).toBe(7467);
  expect(await portOn({ reserved: [7400, 7599] }, false)).toBe(ANY_FREE_PORT);
});

test('with --port it fails, and names the cause', async () => {
  await expect(portOn({ reserved: [7400, 7499] }, true)).rejects.toThrow('Port 7464 is reserved by the system');
  await expect(portOn({ held: 7464 }, true)).rejects.toThrow('Port 7464 is in use');
});

test('a program is found on its port for as long as it listens', async () => {
  const other = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  expect(await answersOnLoopback(port)).toBe(true);
  await once(other.close(), 'close');
  expect(await answersOnLoopback(port)).toBe(false);
});
