import { beginDownload, sendError, sendJson, sendTooLarge } from '../files/answers.ts';
import type { FileRoute, RouteContext } from '../files/routes.ts';
import { readBody } from '../files/uploads.ts';
import { GCG_FILE_LIMIT } from '../system/files.ts';
import type { GcgArchive } from './archive.ts';

export function gcgRoutes(archive: GcgArchive): FileRoute[] {
  return [
    { method: 'POST', path: /^\/records$/, ownerOnly: false, serve: (exchange) => upload(exchange, archive) },
    {
      method: 'GET',
      path: /^\/records\/(\d{1,15})$/,
      ownerOnly: false,
      serve: (exchange) => download(exchange, archive),
    },
  ];
}

async function upload({ request, response, device }: RouteContext, archive: GcgArchive): Promise<void> {
  const bytes = await readBody(request, GCG_FILE_LIMIT);
  if (!bytes) return sendTooLarge(response, GCG_FILE_LIMIT);

  const opened = await archive.open(bytes, device.id);
  if (opened.ok) return sendJson(response, 201, { table: opened.value });
  const { line, message } = opened.refusal;
  sendError(response, opened.refusal.with === 'file' ? 422 : 503, message, line);
}

function download({ response, params: [table] }: RouteContext, archive: GcgArchive): void {
  const file = archive.recordOf(Number(table));
  if (!file) return sendError(response, 404, 'There is no game of Scrabble at that table.');
  beginDownload(response, file.name, 'text/plain; charset=utf-8').end(file.text);
}
