import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A way to a host on loopback whose open connections can go silent without closing, as a locked iPhone's do. */
export async function flakyWifi(link: string) {
  const url = new URL(link);
  const { port } = url;
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  return {
    link: url.href,
    goSilent: () => sockets.forEach((socket) => socket.unpipe().pause()),
    close: () => [server.close(), sockets.forEach((socket) => socket.destroy())],
  };
}
