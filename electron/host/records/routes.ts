import { answerJson, beginDownload, turnAway, turnAwayTooLarge } from '../files/answers.ts';
import type { Exchange, FileRoute } from '../files/routes.ts';
import { bodyOf } from '../files/uploads.ts';
import { RECORD_LIMIT } from '../text-file.ts';
import type { Archive } from './archive.ts';

export function recordRoutes(archive: Archive): FileRoute[] {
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

async function upload({ request, response, device }: Exchange, archive: Archive): Promise<void> {
  const bytes = await bodyOf(request, RECORD_LIMIT);
  if (!bytes) return turnAwayTooLarge(response, RECORD_LIMIT);

  const opened = await archive.open(bytes, device.id);
  if (opened.ok) return answerJson(response, 201, { table: opened.value });
  const { line, message } = opened.refusal;
  turnAway(response, opened.refusal.with === 'file' ? 422 : 503, message, line);
}

function download({ response, parts: [table] }: Exchange, archive: Archive): void {
  const file = archive.recordOf(Number(table));
  if (!file) return turnAway(response, 404, 'There is no game of Scrabble at that table.');
  beginDownload(response, file.name, 'text/plain; charset=utf-8').end(file.text);
}
