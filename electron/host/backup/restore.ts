import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BACKUP_EXTENSION, isEmpty } from '../../../shared/protocol/files.ts';
import { startupSettings } from '../state/settings.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { writeFileAtomically } from '../system/files.ts';
import { formatLocalTime } from '../system/local-time.ts';
import { wordListFolderIn } from '../words/list-store.ts';
import { contentsOf } from './holdings.ts';
import type { StagedBackup } from './staging.ts';
import { streamBackup, type SavedHouse } from './writer.ts';

/** Backs up a house that is about to be replaced, unless it holds nothing, and gives the file's path. */
export async function saveSafetyCopy(house: SavedHouse, now: number): Promise<string | null> {
  if (isEmpty(contentsOf(house.store))) return null;
  const stem = resolve(
    house.folder,
    `before-restore-${formatLocalTime(new Date(now)).replaceAll(':', '').replace(' ', '-')}`,
  );
  let path = stem + BACKUP_EXTENSION;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${BACKUP_EXTENSION}`;
  try {
    await writeFileAtomically(path, streamBackup(house, now));
    return path;
  } catch (error) {
    throw new UserError(`Nothing was restored, because this house could not be backed up first: ${messageOf(error)}`);
  }
}

/**
 * Puts a staged house in this one's place, in one commit. The devices, the house code and the port stay.
 * The word lists go first: each is named by its content, so one that arrives without its games does no harm.
 */
export function replaceHouse({ store, folder }: SavedHouse, staged: StagedBackup): void {
  try {
    mkdirSync(wordListFolderIn(folder), { recursive: true });
    for (const file of readdirSync(wordListFolderIn(staged.folder))) {
      const from = join(wordListFolderIn(staged.folder), file);
      flush(from);
      renameSync(from, join(wordListFolderIn(folder), file));
    }
    const own = store.settings() ?? startupSettings(store, { open: false });
    store.replaceWith(staged.folder, { ...own, ...staged.settings });
  } catch (error) {
    throw new UserError(`Nothing was restored: ${messageOf(error)}`);
  }
}

function flush(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
