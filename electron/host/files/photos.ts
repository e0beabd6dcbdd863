import type { IncomingMessage, ServerResponse } from 'node:http';
import type { KnownBoard } from '../../../shared/core/board-reading.ts';
import { MAX_PHOTO_BYTES, type PhotoError, type PhotoRefusal } from '../../../shared/protocol/photos.ts';
import type { House } from '../house/house.ts';
import { describePhotoRefusal, PHOTO_LIMIT } from '../photo/messages.ts';
import type { PhotoReader } from '../photo/reader.ts';
import { TokenBuckets, type Rate } from '../sessions/token-bucket.ts';
import { MEGABYTE } from '../system/files.ts';
import { boardToPhotograph } from '../tables/access.ts';
import { readBody, sendJson, type FileRoute, type RouteContext } from './router.ts';

/** For each device. A webcam sends a photo every three seconds at most. */
export const PHOTO_RATE: Rate = { burst: 6, everyMs: 2000 };

/** For all the photos that are arriving or waiting. A small one counts as a sixth, which bounds the wait too. */
const ROOM_BYTES = 48 * MEGABYTE;
const SMALLEST_SHARE = ROOM_BYTES / 6;

/** A phone that leaves the Wi-Fi in mid-photo must not keep its share. */
const STALLED_MS = 15_000;

const STATUSES: Partial<Record<PhotoRefusal['code'], number>> = {
  'not-your-sheet': 403,
  'file-too-large': 413,
  'too-many-pixels': 413,
  'too-many-photos': 429,
  'reader-failed': 500,
  'reader-busy': 503,
  'reader-timed-out': 503,
};

interface PhotoDeps {
  readonly house: Pick<House, 'table'>;
  readonly reader: PhotoReader;
  readonly now: () => number;
}

/** Says what a photo shows of the real board at a table. It changes nothing, and the photo is only ever in memory. */
export function photoRoutes({ house, reader, now }: PhotoDeps): FileRoute[] {
  const rates = new TokenBuckets(PHOTO_RATE);
  let bytesHeld = 0;

  function atOwnSheet(serve: (context: RouteContext, known: KnownBoard) => void | Promise<void>): FileRoute['serve'] {
    return (context) => {
      const table = house.table(Number(context.params[0]));
      const known = table && boardToPhotograph(table, context.device.id);
      return known ? serve(context, known) : sendRefusal(context.response, { code: 'not-your-sheet' });
    };
  }

  async function read({ request, response, device }: RouteContext, known: KnownBoard): Promise<void> {
    const size = Number(request.headers['content-length'] ?? MAX_PHOTO_BYTES);
    if (size > MAX_PHOTO_BYTES) return sendRefusal(response, { code: 'file-too-large' });
    if (rates.isSpent(now(), String(device.id))) return sendRefusal(response, { code: 'too-many-photos' });
    const share = Math.max(size, SMALLEST_SHARE);
    if (bytesHeld + share > ROOM_BYTES) return sendRefusal(response, { code: 'reader-busy' });

    rates.spend(now(), String(device.id));
    bytesHeld += share;
    try {
      const file = await receivePhoto(request);
      if (!file) return sendRefusal(response, { code: 'file-too-large' });
      const reply = await reader.read(file, known);
      if (reply.ok) sendJson(response, 200, reply.value);
      else sendRefusal(response, reply.refusal);
    } finally {
      bytesHeld -= share;
    }
  }

  function warmUp({ response }: RouteContext): void {
    reader.warmUp();
    sendJson(response, 200, {});
  }

  const path = /^\/photos\/(\d{1,15})$/;
  return [
    { method: 'POST', path, ownerOnly: false, serve: atOwnSheet(read) },
    { method: 'GET', path, ownerOnly: false, serve: atOwnSheet(warmUp) },
  ];
}

async function receivePhoto(request: IncomingMessage): Promise<Buffer | undefined> {
  const { socket } = request;
  // The server destroys a socket that times out.
  socket.setTimeout(STALLED_MS);
  const file = await readBody(request, PHOTO_LIMIT);
  socket.setTimeout(0);
  return file;
}

function sendRefusal(response: ServerResponse, refusal: PhotoRefusal): void {
  const body: PhotoError = { error: { ...refusal, line: 0, message: describePhotoRefusal(refusal) } };
  sendJson(response, STATUSES[refusal.code] ?? 422, body);
}
