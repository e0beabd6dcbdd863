import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { UserError } from '../system/errors.ts';

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

function contentSecurityPolicy(request: IncomingMessage): string {
  // Parsed, so that only a host and port can reach the header. Older Safari does not count ws: as 'self'.
  const { host } = new URL(`http://${request.headers.host ?? 'localhost'}`);
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' });
  response.end(`${text}\n`);
}

/** Serves the built page. Any path without a file ending is the page itself, which reads its own address. */
export function servePage(folder: string): RequestHandler {
  if (!existsSync(join(folder, 'index.html'))) throw new UserError('The page has not been built. Run: npm run build');
  const files = sirv(folder, {
    // Looks for each file when it is asked for. Otherwise one that a new build has removed ends the process.
    dev: true,
    single: true,
    etag: true,
    gzip: true,
    setHeaders: (response, path) => {
      // Built files are named for their content, so only the page itself can go stale.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return sendText(response, 405, 'Only GET is served.');
    response.setHeader('Content-Security-Policy', contentSecurityPolicy(request));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    // sirv throws on a range that runs backwards, and nothing here is large enough to need one.
    delete request.headers.range;
    files(request, response, () => sendText(response, 404, 'There is nothing here.'));
  };
}
