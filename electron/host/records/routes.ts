import type { IncomingMessage, ServerResponse } from 'node:http';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Handler } from '../net/page.ts';
import { MEGABYTE, RECORD_LIMIT } from '../text-file.ts';
import type { Archive } from './archive.ts';

const PRIVATE = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

interface World {
  readonly archive: Archive;
  readonly admit: (token: string) => DeviceId | undefined;
  readonly onFault: (error: unknown) => void;
}

/** `POST /records` and `GET /records/TABLE`. Any other request goes on to `otherwise`. */
export function serveRecords({ archive, admit, onFault }: World, otherwise: Handler): Handler {
  // One file in hand for each device, which bounds the memory that uploads can take.
  const sending = new Set<DeviceId>();

  async function serve(request: IncomingMessage, response: ServerResponse, table: string | undefined): Promise<void> {
    const device = admit(/^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
    if (device === undefined) return turnAway(response, 401, 'This device has not joined the house.');
    if (request.method !== (table === undefined ? 'POST' : 'GET')) {
      return turnAway(response, 405, 'Send a record with POST /records, and fetch one with GET /records/TABLE.');
    }
    if (table !== undefined) return download(response, archive, Number(table));
    if (sending.has(device)) return turnAway(response, 429, 'Another record is being opened. Wait for it.');
    sending.add(device);
    await upload(request, response, archive, device).finally(() => sending.delete(device));
  }

  return (request, response) => {
    const [path, table] = /^\/records(?:\/(\d{1,15}))?(?:\?|$)/.exec(request.url ?? '') ?? [];
    if (path === undefined) return otherwise(request, response);
    serve(request, response, table).catch((error: unknown) => {
      onFault(error);
      turnAway(response, 500, 'Something went wrong in the house.');
    });
  };
}

async function upload(
  request: IncomingMessage,
  response: ServerResponse,
  archive: Archive,
  device: DeviceId,
): Promise<void> {
  const { mostBytes, what } = RECORD_LIMIT;
  const bytes = await bodyOf(request, mostBytes);
  if (!bytes)
    return turnAway(response, 413, `The file is too large: the limit for a ${what} is ${mostBytes / MEGABYTE} MB.`);

  const opened = await archive.open(bytes, device);
  if (opened.ok) return answer(response, 201, { table: opened.value });
  const { line, message } = opened.refusal;
  turnAway(response, opened.refusal.with === 'file' ? 422 : 503, message, line);
}

/** Nothing as soon as it proves too large, or if the sender goes away. What is still to come is then read and dropped. */
function bodyOf(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  if (Number(request.headers['content-length']) > mostBytes) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > mostBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('close', () => resolve(undefined));
  });
}

function download(response: ServerResponse, archive: Archive, table: number): void {
  const file = archive.recordOf(table);
  if (!file) return turnAway(response, 404, 'There is no game of Scrabble at that table.');
  const plainName = file.name.replace(/[^\w.-]/g, '_');
  response.writeHead(200, {
    ...PRIVATE,
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Disposition': `attachment; filename="${plainName}"; filename*=UTF-8''${encodeURIComponent(file.name)}`,
  });
  response.end(file.text);
}

function turnAway(response: ServerResponse, status: number, message: string, line = 0): void {
  answer(response, status, { error: { line, message } });
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { ...PRIVATE, 'Content-Type': 'application/json' });
  response.end(JSON.stringify(body));
}
