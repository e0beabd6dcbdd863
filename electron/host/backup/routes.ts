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

/** The owner's way to a backup and back. Sending a file only checks it: a second request, with its ticket, restores it. */
export class BackupRoutes {
  readonly #world: BackupDeps;
  readonly #downloads = new Set<ServerResponse>();
  #waiting: StagedBackup | undefined;
  #isBusy = false;

  constructor(world: BackupDeps) {
    this.#world = world;
    removeOldStagingFolders(world.folder);
  }

  routes(): FileRoute[] {
    const decision = /^\/backup\/([\w.-]+)\/(restore|discard)$/;
    const routes: Omit<FileRoute, 'ownerOnly'>[] = [
      { method: 'GET', path: /^\/backup$/, serve: ({ response }) => this.#send(response) },
      { method: 'POST', path: /^\/backup$/, serve: (exchange) => this.#alone(exchange, () => this.#check(exchange)) },
      { method: 'POST', path: decision, serve: (exchange) => this.#alone(exchange, () => this.#decide(exchange)) },
    ];
    return routes.map((route) => ({ ...route, ownerOnly: true }));
  }

  /** Throws away the backup that is waiting, if one is. */
  clear(): void {
    if (this.#waiting) removeStagingFolder(this.#waiting.folder);
    this.#waiting = undefined;
  }

  async #send(response: ServerResponse): Promise<void> {
    this.#downloads.add(beginDownload(response, `house${BACKUP_EXTENSION}`, 'application/octet-stream'));
    await sendStream(response, streamBackup(this.#world, Date.now())).finally(() => this.#downloads.delete(response));
  }

  async #alone({ response }: RouteContext, work: () => Promise<void>): Promise<void> {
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

  async #check({ request, response }: RouteContext): Promise<void> {
    this.clear();
    const workroom = makeStagingFolder(this.#world.folder);
    const upload = join(workroom, 'upload');
    try {
      if (!(await saveBody(request, BACKUP_LIMIT, upload))) return sendTooLarge(response, BACKUP_LIMIT);
      const staged = await stageBackup(upload, workroom);
      await rm(upload);
      this.#waiting = staged;
      const offer = { ticket: basename(workroom), backup: staged.card, house: contentsOf(this.#world.store) };
      sendJson(response, 200, offer satisfies RestoreOffer);
    } finally {
      if (!this.#waiting) removeStagingFolder(workroom);
    }
  }

  async #decide({ response, params: [ticket, decision] }: RouteContext): Promise<void> {
    const staged = this.#waiting;
    if (!staged || ticket !== basename(staged.folder)) {
      return sendError(response, 404, 'That backup is no longer waiting. Choose the file again.');
    }
    try {
      if (decision === 'discard') return sendJson(response, 200, {});
      const keptAs = await saveSafetyCopy(this.#world, Date.now());
      // A backup that is half written would hold parts of both houses.
      for (const download of this.#downloads) download.destroy();
      this.#world.house.reloadAfter(() => replaceHouse(this.#world, staged));
      sendJson(response, 200, { keptAs } satisfies RestoreResult);
    } finally {
      this.clear();
    }
  }
}
