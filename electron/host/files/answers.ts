import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { codeOf } from '../system/errors.ts';
import { describeTooLarge, type FileLimit } from '../system/files.ts';

const PRIVATE_HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { ...PRIVATE_HEADERS, 'Content-Type': 'application/json' });
  response.end(JSON.stringify(body));
}

/** `line` is 0 where no line of the file is to blame. */
export function sendError(response: ServerResponse, status: number, message: string, line = 0): void {
  sendJson(response, status, { error: { line, message } });
}

export function sendTooLarge(response: ServerResponse, limit: FileLimit): void {
  sendError(response, 413, describeTooLarge('The file', limit));
}

/** Writes the headers of a file to be saved. Its content follows. */
export function beginDownload(response: ServerResponse, name: string, type: string): ServerResponse {
  const plainName = name.replace(/[^\w.-]/g, '_');
  return response.writeHead(200, {
    ...PRIVATE_HEADERS,
    'Content-Type': type,
    'Content-Disposition': `attachment; filename="${plainName}"; filename*=UTF-8''${encodeURIComponent(name)}`,
  });
}

/** A reader who goes away before the end is no fault. */
export async function sendStream(response: ServerResponse, content: AsyncIterable<Uint8Array | string>): Promise<void> {
  try {
    await pipeline(content, response);
  } catch (error) {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}
