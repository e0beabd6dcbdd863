import { rm } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { BACKUP_EXTENSION, type RestoreOffer, type RestoreResult } from '../../../shared/protocol/files.ts';
import {
  beginDownload,
  saveBody,
  sendError,
  sendJson,
  sendStream,
  sendTooLarge,
  type FileRoute,
  type RouteContext,
} from '../files/router.ts';
import type { House } from '../house/house.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { BACKUP_LIMIT, BadBackupError, streamBackup, type SavedHouse } from './format.ts';
import {
  contentsOf,
  makeStagingFolder,
  removeOldStagingFolders,
  removeStagingFolder,
  replaceHouse,
  saveSafetyCopy,
  stageBackup,
  type StagedBackup,
} from './restore.ts';

interface BackupDeps extends SavedHouse {
  readonly house: Pick<House, 'reloadAfter'>;
}

/** Backup and restore for the owner. An upload is only checked: a second request, with its ticket, restores it. */
export class BackupRoutes {
  readonly #deps: BackupDeps;
  readonly #downloads = new Set<ServerResponse>();
  #staged: StagedBackup | undefined;
  #isBusy = false;

  constructor(deps: BackupDeps) {
    this.#deps = deps;
    removeOldStagingFolders(deps.folder);
  }

  routes(): FileRoute[] {
    const decision = /^\/backup\/([\w.-]+)\/(restore|discard)$/;
    const routes: Omit<FileRoute, 'ownerOnly'>[] = [
      { method: 'GET', path: /^\/backup$/, serve: ({ response }) => this.#download(response) },
      {
        method: 'POST',
        path: /^\/backup$/,
        serve: (context) => this.#oneAtATime(context, () => this.#upload(context)),
      },
      {
        method: 'POST',
        path: decision,
        serve: (context) => this.#oneAtATime(context, () => this.#restoreOrDiscard(context)),
      },
    ];
    return routes.map((route) => ({ ...route, ownerOnly: true }));
  }

  /** Throws away the backup that is waiting, if one is. */
  clear(): void {
    if (this.#staged) removeStagingFolder(this.#staged.folder);
    this.#staged = undefined;
  }

  async #download(response: ServerResponse): Promise<void> {
    this.#downloads.add(beginDownload(response, `house${BACKUP_EXTENSION}`, 'application/octet-stream'));
    await sendStream(response, streamBackup(this.#deps, Date.now())).finally(() => this.#downloads.delete(response));
  }

  async #oneAtATime({ response }: RouteContext, work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return sendError(response, 429, 'Another backup is being read. Wait for it.');
    this.#isBusy = true;
    try {
      await work();
    } catch (error) {
      const message = error instanceof UserError ? error.message : `The backup cannot be unpacked: ${messageOf(error)}`;
      sendError(response, error instanceof BadBackupError ? 422 : 503, message);
    } finally {
      this.#isBusy = false;
    }
  }

  async #upload({ request, response }: RouteContext): Promise<void> {
    this.clear();
    const stagingFolder = makeStagingFolder(this.#deps.folder);
    const upload = join(stagingFolder, 'upload');
    try {
      if (!(await saveBody(request, BACKUP_LIMIT, upload))) return sendTooLarge(response, BACKUP_LIMIT);
      const staged = await stageBackup(upload, stagingFolder);
      await rm(upload);
      this.#staged = staged;
      const offer = { ticket: basename(stagingFolder), backup: staged.summary, house: contentsOf(this.#deps.store) };
      sendJson(response, 200, offer satisfies RestoreOffer);
    } finally {
      if (!this.#staged) removeStagingFolder(stagingFolder);
    }
  }

  async #restoreOrDiscard({ response, params: [ticket, decision] }: RouteContext): Promise<void> {
    const staged = this.#staged;
    if (!staged || ticket !== basename(staged.folder)) {
      return sendError(response, 404, 'That backup is no longer waiting. Choose the file again.');
    }
    try {
      if (decision === 'discard') return sendJson(response, 200, {});
      const keptAs = await saveSafetyCopy(this.#deps, Date.now());
      // A backup that is half written would hold parts of both houses.
      for (const download of this.#downloads) download.destroy();
      this.#deps.house.reloadAfter(() => replaceHouse(this.#deps, staged));
      sendJson(response, 200, { keptAs } satisfies RestoreResult);
    } finally {
      this.clear();
    }
  }
}
