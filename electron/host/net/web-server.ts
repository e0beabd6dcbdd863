import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { t as inEnglish } from '../../../shared/base/messages.ts';
import { languageCookie } from '../../../shared/base/page-languages.ts';
import type { HostMessage } from '../../../shared/protocol/host-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { UserError, type Wording } from '../system/errors.ts';
import { chosenLanguageOf, languageOf, translatorTo } from '../system/translations.ts';
import { parseUrl, reasonToReject } from './addresses.ts';

interface Routes {
  readonly page: RequestHandler;
  /** What takes over a new WebSocket, by path. */
  readonly sockets: Readonly<Record<string, (socket: WebSocket, address: string) => void>>;
  /** The host names to answer to, besides addresses and `localhost`. */
  readonly names: () => readonly string[];
}

/** The HTTP and WebSocket server. It can move to another address without dropping anyone. */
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
      const rejection = reasonToReject(request, this.#routes.names());
      if (rejection) sendText(response, 403, rejection);
      else this.#routes.page(request, response);
    });
    server.on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head));
    server.on('connection', (connection) => {
      this.#connections.add(connection);
      connection.on('close', () => this.#connections.delete(connection));
    });
    // Room for every client's socket, and for the requests that load the page.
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
    const handler = Object.hasOwn(this.#routes.sockets, path) ? this.#routes.sockets[path] : undefined;
    const rejection = reasonToReject(request, this.#routes.names())?.(inEnglish);
    if (rejection !== undefined || !handler) {
      stream.on('error', () => stream.destroy());
      const status = rejection ? '403 Forbidden' : '404 Not Found';
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${rejection ?? ''}`, () => stream.destroy());
      return;
    }

    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      if (this.#sockets.clients.size <= LIMITS.connections) return handler(socket, request.socket.remoteAddress ?? '');
      socket.on('error', () => socket.terminate());
      socket.send(JSON.stringify({ type: 'bye', reason: 'house-full' } satisfies HostMessage));
      socket.close(1013, 'house-full');
    });
  }
}

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

function contentSecurityPolicy(request: IncomingMessage): string {
  // Parsed, so that only a host and port can reach the header. Older Safari does not count ws: as 'self'.
  const { host } = new URL(`http://${request.headers.host ?? 'localhost'}`);
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    'media-src data:',
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function sendText(response: ServerResponse, status: number, wording: Wording): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' });
  response.end(`${wording(translatorTo(languageOf(response.req)))}\n`);
}

/** The display has a build of its own, for old TVs. */
const DISPLAY = /^\/display\/?(\?|$)/;
/** Shorter to type on a remote, whose keyboard may be in capitals. */
const SHORT_DISPLAY = /^\/tv\/?(\?|$)/i;

const FILE = /^[^?]*\.\w+(\?|$)/;

/** A chosen language counts if the page is built in it, as it is in the tests' made-up one. */
function pageFor(request: IncomingMessage, response: ServerResponse, folder: string): string {
  const page = DISPLAY.test(request.url ?? '') ? 'tv' : 'index';
  const fileIn = (language: string): string => (language === 'en' ? `/${page}.html` : `/${page}.${language}.html`);
  const chosen = chosenLanguageOf(request);
  if (chosen === undefined || !existsSync(join(folder, fileIn(chosen)))) return fileIn(languageOf(request));
  // Safari keeps a cookie for only a week if a script set it.
  response.setHeader('Set-Cookie', languageCookie(chosen));
  return fileIn(chosen);
}

/** Serves the built pages. Any other path without a file ending is the main page, which reads its own address. */
export function servePage(folder: string): RequestHandler {
  if (!existsSync(join(folder, 'index.html'))) throw new UserError('The page has not been built. Run: npm run build');
  const files = sirv(folder, {
    // Looks for each file when it is asked for. Otherwise one that a new build has removed ends the process.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders: (response, path) => {
      // Built files are named for their content, so only the page itself can go stale.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      if (path.endsWith('.html')) response.appendHeader('Vary', 'Accept-Language, Cookie');
    },
  });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return sendText(response, 405, () => 'Only GET is served.');
    response.setHeader('Content-Security-Policy', contentSecurityPolicy(request));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (SHORT_DISPLAY.test(request.url ?? '')) return void response.writeHead(302, { Location: '/display' }).end();
    if (!FILE.test(request.url ?? '')) request.url = pageFor(request, response, folder);
    // sirv throws on a range that runs backwards, and nothing here is large enough to need one.
    delete request.headers.range;
    files(request, response, () => sendText(response, 404, (t) => t('There is nothing here.')));
  };
}
