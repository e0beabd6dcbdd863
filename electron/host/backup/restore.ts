import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BACKUP_EXTENSION, isEmpty } from '../../../shared/protocol/backups.ts';
import { localTime } from '../local-time.ts';
import { startupSettings } from '../opening.ts';
import { messageOf, Trouble } from '../trouble.ts';
import { writeWholeFile } from '../whole-file.ts';
import { shelfIn } from '../words/shelf.ts';
import { holdingsOf } from './holdings.ts';
import type { Staged } from './staging.ts';
import { backupOf, type SavedHouse } from './writer.ts';

/** Backs up a house that is about to be replaced, unless it holds nothing, and gives the file's path. */
export async function keepSafe(house: SavedHouse, now: number): Promise<string | null> {
  if (isEmpty(holdingsOf(house.store))) return null;
  const stem = resolve(
    house.folder,
    `before-restore-${localTime(new Date(now)).replaceAll(':', '').replace(' ', '-')}`,
  );
  let path = stem + BACKUP_EXTENSION;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${BACKUP_EXTENSION}`;
  try {
    await writeWholeFile(path, backupOf(house, now));
    return path;
  } catch (error) {
    throw new Trouble(`Nothing was restored, because this house could not be backed up first: ${messageOf(error)}`);
  }
}

/**
 * Puts a staged house in this one's place, in one commit. The devices, the house code and the port stay.
 * The word lists go first: each is named by its content, so one that arrives without its games does no harm.
 */
export function swapIn({ store, folder }: SavedHouse, staged: Staged): void {
  try {
    mkdirSync(shelfIn(folder), { recursive: true });
    for (const file of readdirSync(shelfIn(staged.folder))) {
      const from = join(shelfIn(staged.folder), file);
      flush(from);
      renameSync(from, join(shelfIn(folder), file));
    }
    const own = store.settings() ?? startupSettings(store, { open: false });
    store.replaceWith(staged.folder, { ...own, ...staged.settings });
  } catch (error) {
    throw new Trouble(`Nothing was restored: ${messageOf(error)}`);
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
