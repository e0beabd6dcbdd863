import { open } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Translate } from '../../../shared/base/messages.ts';
import type { FileError, FileRefusal } from '../../../shared/protocol/file-refusals.ts';
import type { House } from '../house/house.ts';
import type { RequestHandler } from '../net/web-server.ts';
import type { Device } from '../store/records.ts';
import { codeOf, messageOfRefusal } from '../system/errors.ts';
import { tooLarge, type FileLimit } from '../system/files.ts';
import { languageOf, translatorTo } from '../system/translations.ts';

const PRIVATE_HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** One request from an authenticated device. */
export interface RouteContext {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly device: Device;
  /** The capture groups of the route's path. */
  readonly params: readonly string[];
  readonly query: URLSearchParams;
  /** In the device's language, for a name that the host has to make up. */
  readonly t: Translate;
}

/** An upload or a download. */
export interface FileRoute {
  readonly method: 'GET' | 'POST';
  readonly path: RegExp;
  readonly ownerOnly: boolean;
  serve(context: RouteContext): void | Promise<void>;
}

/** A request for any other path goes on to `next`. */
export function serveFiles(
  routes: readonly FileRoute[],
  house: Pick<House, 'authenticate' | 'onError'>,
  next: RequestHandler,
): RequestHandler {
  // One upload at a time for each device, which bounds the memory and the disk that they can take.
  const uploading = new Set<number>();

  async function serve(request: IncomingMessage, response: ServerResponse, path: string, query: string): Promise<void> {
    const device = house.authenticate(/^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
    if (!device) return sendError(response, 401, { code: 'not-in-the-house' });
    const matching = routes.filter((route) => route.path.test(path));
    const route = matching.find(({ method }) => method === request.method);
    const methods = matching.map(({ method }) => method).join(' or ');
    if (!route) return sendError(response, 405, `Use ${methods} at this address.`);
    if (route.ownerOnly && !device.owner) return sendError(response, 403, { code: 'owner-only' });

    const params = route.path.exec(path)?.slice(1) ?? [];
    const t = translatorTo(languageOf(request));
    const context = { request, response, device, params, query: new URLSearchParams(query), t };
    if (route.method === 'GET') return route.serve(context);
    if (uploading.has(device.id)) return sendError(response, 429, { code: 'upload-busy' });
    uploading.add(device.id);
    try {
      await route.serve(context);
    } finally {
      uploading.delete(device.id);
    }
  }

  return (request, response) => {
    const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(request.url ?? '') ?? [];
    if (!routes.some((route) => route.path.test(path))) return next(request, response);
    serve(request, response, path, query).catch((error: unknown) => {
      house.onError(error);
      if (response.headersSent) response.destroy();
      else sendError(response, 500, { code: 'host-fault' });
    });
  };
}

/** `undefined` if it proves too large, or if the sender disconnects. */
export async function readBody(request: IncomingMessage, limit: FileLimit): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  return (await receive(request, limit, (chunk) => void chunks.push(chunk))) ? Buffer.concat(chunks) : undefined;
}

/** As `readBody`, for a file too large to hold in memory. The caller removes `path`, whatever happens. */
export async function saveBody(request: IncomingMessage, limit: FileLimit, path: string): Promise<boolean> {
  const file = await open(path, 'w', 0o600);
  try {
    return await receive(request, limit, (chunk) => file.writeFile(chunk));
  } finally {
    await file.close();
  }
}

async function receive(
  request: IncomingMessage,
  { maxBytes }: FileLimit,
  onChunk: (chunk: Buffer) => void | Promise<void>,
): Promise<boolean> {
  if (Number(request.headers['content-length']) > maxBytes) return false;
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) return false;
      await onChunk(chunk);
    }
    return true;
  } catch (error) {
    // Not `destroyed`, which a request that arrived whole is too.
    if (request.readableAborted) return false;
    throw error;
  } finally {
    // What is still to come is read and dropped, or the sender would never receive the refusal.
    request.resume();
  }
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { ...PRIVATE_HEADERS, 'Content-Type': 'application/json' });
  response.end(JSON.stringify(body));
}

/** Plain text will do for what only a program can get wrong. `line` is 0 where no line of the file is to blame. */
export function sendError(response: ServerResponse, status: number, why: FileRefusal | string, line = 0): void {
  const error = typeof why === 'string' ? { line, message: why } : { line, message: messageOfRefusal(why), ...why };
  sendJson(response, status, { error: error satisfies FileError });
}

export function sendTooLarge(response: ServerResponse, limit: FileLimit): void {
  sendError(response, 413, tooLarge(limit));
}

/** Sends a file to be saved. A client that disconnects before the end is not an error. */
export async function sendDownload(
  response: ServerResponse,
  name: string,
  type: string,
  content: AsyncIterable<Uint8Array | string> | readonly string[],
): Promise<void> {
  const plainName = name.replace(/[^\w.-]/g, '_');
  response.writeHead(200, {
    ...PRIVATE_HEADERS,
    'Content-Type': type,
    'Content-Disposition': `attachment; filename="${plainName}"; filename*=UTF-8''${encodeURIComponent(name)}`,
  });
  try {
    await pipeline(content, response);
  } catch (error) {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}
