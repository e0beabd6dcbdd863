import { rm } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import type { FileRefusal } from '../../../shared/protocol/file-refusals.ts';
import { BACKUP_EXTENSION, DAMAGED_PROGRESS, type RestoreOffer } from '../../../shared/protocol/files.ts';
import { saveBody, sendDownload, sendError, sendJson, sendTooLarge, type FileRoute } from '../files/router.ts';
import type { House } from '../house/house.ts';
import { causeOf, RefusedFileError } from '../system/errors.ts';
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

/**
 * Backup and restore for the owner. An upload is only checked: a second request, with its ticket, restores it.
 * `discard` throws away the backup that is waiting, if one is.
 */
export function createBackups(house: House, saved: SavedHouse): { routes: FileRoute[]; discard: () => void } {
  const downloads = new Set<ServerResponse>();
  let staged: StagedBackup | undefined;
  let isBusy = false;
  removeOldStagingFolders(saved.folder);

  function discard(): void {
    if (staged) removeStagingFolder(staged.folder);
    staged = undefined;
  }

  function oneAtATime(serve: FileRoute['serve']): FileRoute['serve'] {
    return async (context) => {
      if (isBusy) return sendError(context.response, 429, { code: 'backup-busy' });
      isBusy = true;
      try {
        await serve(context);
      } catch (error) {
        const why: FileRefusal =
          error instanceof RefusedFileError ? error.refusal : { code: 'unpacking-failed', ...causeOf(error) };
        sendError(context.response, error instanceof BadBackupError ? 422 : 503, why);
      } finally {
        isBusy = false;
      }
    };
  }

  const download: FileRoute['serve'] = async ({ response }) => {
    if (saved.store.progress.isDamaged()) response.setHeader('Tilehouse-Warning', DAMAGED_PROGRESS);
    downloads.add(response);
    const sent = sendDownload(response, `house${BACKUP_EXTENSION}`, 'application/octet-stream', streamBackup(saved));
    await sent.finally(() => downloads.delete(response));
  };

  const upload = oneAtATime(async ({ request, response }) => {
    discard();
    const stagingFolder = makeStagingFolder(saved.folder);
    const path = join(stagingFolder, 'upload');
    try {
      if (!(await saveBody(request, BACKUP_LIMIT, path))) return sendTooLarge(response, BACKUP_LIMIT);
      const backup = await stageBackup(path, stagingFolder);
      await rm(path);
      staged = backup;
      const offer = { ticket: basename(stagingFolder), backup: backup.summary, house: contentsOf(saved.store) };
      sendJson(response, 200, offer satisfies RestoreOffer);
    } finally {
      if (!staged) removeStagingFolder(stagingFolder);
    }
  });

  const restoreOrDiscard = oneAtATime(async ({ response, params: [ticket, decision] }) => {
    const backup = staged;
    if (!backup || ticket !== basename(backup.folder)) {
      return sendError(response, 404, { code: 'backup-gone' });
    }
    try {
      if (decision === 'discard') return sendJson(response, 200, {});
      const result = await house.holdPlayToRestore(async () => {
        const kept = await saveSafetyCopy(saved);
        // A backup that is half written would hold parts of both houses.
        for (const unfinished of downloads) unfinished.destroy();
        house.reloadAfter(() => replaceHouse(saved, backup));
        return kept;
      });
      sendJson(response, 200, result);
    } finally {
      discard();
    }
  });

  const routes: FileRoute[] = [
    { method: 'GET', path: /^\/backup$/, ownerOnly: true, serve: download },
    { method: 'POST', path: /^\/backup$/, ownerOnly: true, serve: upload },
    { method: 'POST', path: /^\/backup\/([\w.-]+)\/(restore|discard)$/, ownerOnly: true, serve: restoreOrDiscard },
  ];
  return { routes, discard };
}
