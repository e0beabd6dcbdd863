import { mkdirSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName, truncateName } from '../../../shared/protocol/names.ts';
import { LANGUAGES } from '../../../shared/words/alphabet.ts';
import type { House } from '../house/house.ts';
import { codeOf, messageOf } from '../system/errors.ts';
import { WORKER_FILE } from '../system/paths.ts';
import { WORD_FILE_LIMIT } from '../words/lists.ts';
import type { ImportMessage, ImportRequest } from '../workers/word-import.ts';
import { saveBody, sendError, sendJson, sendTooLarge, type FileRoute, type RouteContext } from './router.ts';

/** Enough for the largest file that is let in. Past it the worker ends, and the house does not. */
const MAX_HEAP_MB = 3072;

type Outcome = Exclude<ImportMessage, number>;

/** Takes the owner's word files, one at a time, while the games carry on. */
export class WordImports {
  readonly route: FileRoute = {
    method: 'POST',
    path: /^\/word-lists$/,
    ownerOnly: true,
    serve: (sent) => this.#serve(sent),
  };

  readonly #house: House;
  #worker: Worker | undefined;

  constructor(house: House) {
    this.#house = house;
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  async #serve({ request, response, query }: RouteContext): Promise<void> {
    const { library, settings } = this.#house;
    const language = LANGUAGES.find((known) => known === (query.get('language') ?? 'english'));
    if (!language) return sendError(response, 400, `The language must be one of ${LANGUAGES.join(', ')}.`);
    if (library.importing) return sendError(response, 429, 'Another word file is being read. Wait for it.');
    if (settings.lists.length >= LIMITS.importedLists) {
      return sendError(
        response,
        409,
        `The house has ${LIMITS.importedLists} imported lists, its limit. Delete one first.`,
      );
    }

    const fileName = query.get('name') ?? '';
    const name = normalizeName(truncateName(parse(fileName).name, LIMITS.nameLength)) ?? 'Imported list';
    const shelfFolder = library.listStore.folder;
    const path = join(shelfFolder, 'upload.part');
    this.#show(name, 0);
    try {
      mkdirSync(shelfFolder, { recursive: true });
      if (!(await saveBody(request, WORD_FILE_LIMIT, path))) return sendTooLarge(response, WORD_FILE_LIMIT);
      const outcome = await this.#read({
        path,
        fileName: fileName.slice(0, 200) || 'The file',
        name,
        language,
        listFolder: shelfFolder,
      });
      if (!outcome.ok) return sendError(response, 422, outcome.refusal);
      this.#keep(outcome.value);
      sendJson(response, 201, outcome.value);
    } catch (error) {
      const isTooMuch = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
      sendError(
        response,
        503,
        `The list was not imported: ${isTooMuch ? 'it needs too much memory.' : messageOf(error)}`,
      );
    } finally {
      library.importing = null;
      this.#house.refreshViews();
      rmSync(path, { force: true });
    }
  }

  #read(order: ImportRequest): Promise<Outcome> {
    const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB };
    const worker = (this.#worker = new Worker(WORKER_FILE, { execArgv: [], workerData: order, resourceLimits }));
    return new Promise((resolve, reject) => {
      worker.on('message', (news: ImportMessage) =>
        typeof news === 'number' ? this.#show(order.name, news) : resolve(news),
      );
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error('the house is closing.')));
    });
  }

  #show(name: string, share: number): void {
    this.#house.library.importing = { name, share: Math.floor(share * 100) / 100 };
    this.#house.refreshViews();
  }

  /** The same words again take the place of their earlier list, under the new name. */
  #keep({ list, words }: ImportReport): void {
    this.#house.transact((ledger) => {
      const others = ledger.settings.lists.filter(({ hash }) => hash !== list.hash);
      ledger.changeSettings({ lists: [...others, { ...list, words }] });
    });
  }
}
