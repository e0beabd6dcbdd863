import { open } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import type { FileLimit } from '../system/files.ts';

/** Nothing if it proves too large, or if the sender goes away. */
export async function readBody(request: IncomingMessage, limit: FileLimit): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  return (await receive(request, limit, (chunk) => void chunks.push(chunk))) ? Buffer.concat(chunks) : undefined;
}

/** As `bodyOf`, for a file too large to hold in memory. The caller removes `path`, whatever happens. */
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
  { maxBytes: mostBytes }: FileLimit,
  take: (chunk: Buffer) => void | Promise<void>,
): Promise<boolean> {
  if (Number(request.headers['content-length']) > mostBytes) return false;
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > mostBytes) return false;
      await take(chunk);
    }
    return true;
  } catch (error) {
    if (request.destroyed) return false;
    throw error;
  } finally {
    // What is still to come is read and dropped, or the sender would never get to hear the refusal.
    request.resume();
  }
}
