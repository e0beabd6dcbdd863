import { beginDownload, sendStream } from '../files/answers.ts';
import type { FileRoute } from '../files/routes.ts';
import type { Store } from '../store/store.ts';
import { streamResultsCsv } from './spreadsheet.ts';

export function resultsCsvRoutes(store: Store): FileRoute[] {
  const serve: FileRoute['serve'] = ({ response }) =>
    sendStream(beginDownload(response, 'results.csv', 'text/csv; charset=utf-8'), streamResultsCsv(store));
  return [{ method: 'GET', path: /^\/results\.csv$/, ownerOnly: false, serve }];
}
