import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { HostMessage } from '../../../shared/protocol/host-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { parseUrl, reasonToReject } from './guard.ts';
import { sendText, type RequestHandler } from './page.ts';

export interface Routes {
  readonly page: RequestHandler;
  /** What takes over a new WebSocket, by path. */
  readonly sockets: Readonly<Record<string, (socket: WebSocket, address: string) => void>>;
  /** The host names to answer to, besides addresses and `localhost`. */
  readonly names: () => readonly string[];
}

/** The HTTP and WebSocket front of the house. It can move to another address without dropping anyone. */
export class WebServer {
  readonly #routes: Routes;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  readonly #connections = new Set<Socket>();
  #server: Server | undefined;

  constructor(routes: Routes) {
    this.#routes = routes;
  }

  /** Stops listening where it was, listens here instead, and gives the port. */
  listen(host: string, port: number): Promise<number> {
    this.#server?.close();
    const server = createServer({ headersTimeout: 2 * LIMITS.firstMessageMs }, (request, response) => {
      const objection = reasonToReject(request, this.#routes.names());
      if (objection) sendText(response, 403, objection);
      else this.#routes.page(request, response);
    });
    server.on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head));
    server.on('connection', (connection) => {
      this.#connections.add(connection);
      connection.on('close', () => this.#connections.delete(connection));
    });
    // Room for every page's socket, and for the requests that load the pages.
    server.maxConnections = 4 * LIMITS.connections;
    this.#server = server;

    return new Promise((resolve, reject) => {
      server.on('error', reject);
      server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
    });
  }

  async close(): Promise<void> {
    this.#server?.close();
    const closed = new Promise((resolve) => this.#sockets.close(resolve));
    for (const connection of this.#connections) connection.destroy();
    await closed;
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const path = parseUrl(`http://house${request.url ?? ''}`)?.pathname ?? '';
    const takeOver = Object.hasOwn(this.#routes.sockets, path) ? this.#routes.sockets[path] : undefined;
    const objection = reasonToReject(request, this.#routes.names());
    if (objection !== undefined || !takeOver) {
      stream.on('error', () => stream.destroy());
      const status = objection ? '403 Forbidden' : '404 Not Found';
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${objection ?? ''}`, () => stream.destroy());
      return;
    }

    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      if (this.#sockets.clients.size <= LIMITS.connections) return takeOver(socket, request.socket.remoteAddress ?? '');
      socket.on('error', () => socket.terminate());
      socket.send(JSON.stringify({ type: 'bye', reason: 'house-full' } satisfies HostMessage));
      socket.close(1013, 'house-full');
    });
  }
}
