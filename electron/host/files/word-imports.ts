import { mkdirSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName, truncateName } from '../../../shared/protocol/names.ts';
import {
  CAPITALS,
  LINE_READINGS,
  MAX_HEADING_LINES,
  MAX_WORD_COLUMN,
  type WordFilePreview,
} from '../../../shared/protocol/word-files.ts';
import { LANGUAGES } from '../../../shared/words/alphabet.ts';
import type { House } from '../house/house.ts';
import type { HouseState } from '../state/house-state.ts';
import { causeOf, codeOf } from '../system/errors.ts';
import { WORKER_FILE } from '../system/paths.ts';
import { WORD_FILE_LIMIT } from '../words/lists.ts';
import type { ImportMessage, ImportRequest } from '../workers/word-import.ts';
import { saveBody, sendError, sendJson, sendTooLarge, type FileRoute, type RouteContext } from './router.ts';

/** Enough for the largest file that is accepted. Beyond it the worker ends, and the host does not. */
const MAX_HEAP_MB = 3072;

type Outcome = Exclude<ImportMessage, number>;

const wholeNumber = (min: number, max: number) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(min).max(max));
const choicesSchema = z
  .object({
    column: wholeNumber(1, MAX_WORD_COLUMN),
    capitals: z.enum(CAPITALS),
    lines: z.enum(LINE_READINGS),
    heading: wholeNumber(0, MAX_HEADING_LINES),
  })
  .partial();

const BAD_CHOICE =
  `A choice cannot be understood: column is a number from 1, heading a number from 0, ` +
  `capitals one of ${CAPITALS.join(', ')}, and lines one of ${LINE_READINGS.join(', ')}.`;

/** Takes the owner's word files, one at a time, while the games carry on. A preview keeps nothing. */
export function createWordImports(house: House): { route: FileRoute; close: () => Promise<void> } {
  let worker: Worker | undefined;

  async function serve({ request, response, query, params: [preview], t }: RouteContext): Promise<void> {
    const { library, settings } = house;
    const language = LANGUAGES.find((known) => known === (query.get('language') ?? 'english'));
    if (!language) return sendError(response, 400, `The language must be one of ${LANGUAGES.join(', ')}.`);
    const choices = choicesSchema.safeParse(Object.fromEntries(query)).data;
    if (!choices) return sendError(response, 400, BAD_CHOICE);
    if (library.importing) return sendError(response, 429, { code: 'import-busy' });
    if (settings.lists.length >= LIMITS.importedLists) {
      return sendError(response, 409, { code: 'too-many-lists', limit: LIMITS.importedLists });
    }

    const fileName = query.get('name') ?? '';
    const name = normalizeName(truncateName(parse(fileName).name, LIMITS.nameLength)) ?? t('Imported list');
    const listFolder = library.listStore.folder;
    const path = join(listFolder, 'upload.part');
    showProgress(name, 0);
    try {
      mkdirSync(listFolder, { recursive: true });
      if (!(await saveBody(request, WORD_FILE_LIMIT, path))) return sendTooLarge(response, WORD_FILE_LIMIT);
      const job = { path, fileName: fileName.slice(0, 200) || 'The file', name, language, choices };
      const outcome = await runWorker({ ...job, listFolder: preview ? undefined : listFolder });
      if (!outcome.ok) return sendError(response, 422, outcome.refusal);
      const { report } = outcome.value;
      const replaces = house.settings.lists.find(({ hash }) => hash === report.list.hash)?.name ?? null;
      if (preview) return sendJson(response, 200, { ...outcome.value.preview, replaces } satisfies WordFilePreview);
      house.transact((state) => addList(state, report));
      sendJson(response, 201, { ...report, replaces } satisfies ImportReport);
    } catch (error) {
      if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') sendError(response, 503, { code: 'import-out-of-memory' });
      else sendError(response, 503, { code: 'import-failed', ...causeOf(error) });
    } finally {
      library.importing = null;
      house.refreshViews();
      rmSync(path, { force: true });
    }
  }

  function runWorker(job: ImportRequest): Promise<Outcome> {
    const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB };
    return new Promise((resolve, reject) => {
      worker = new Worker(WORKER_FILE, { execArgv: [], workerData: job, resourceLimits });
      worker.on('message', (message: ImportMessage) =>
        typeof message === 'number' ? showProgress(job.name, message) : resolve(message),
      );
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error('the house is closing.')));
    });
  }

  function showProgress(name: string, share: number): void {
    house.library.importing = { name, share: Math.floor(share * 100) / 100 };
    house.refreshViews();
  }

  return {
    route: { method: 'POST', path: /^\/word-lists(\/preview)?$/, ownerOnly: true, serve },
    async close() {
      await worker?.terminate();
    },
  };
}

/** The same words again take the place of their earlier list, under the new name. */
function addList(state: HouseState, { list, words }: Pick<ImportReport, 'list' | 'words'>): void {
  const others = state.settings.lists.filter(({ hash }) => hash !== list.hash);
  state.changeSettings({ lists: [...others, { ...list, words }] });
}
