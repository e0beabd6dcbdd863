// Backing up and restoring a data folder that no host has open.
import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  describeContents,
  isEmpty,
  type BackupSummary,
  type HouseContents,
  type RestoreResult,
} from '../../../shared/protocol/backups.ts';
import { spreadsheetOf } from '../history/spreadsheet.ts';
import { dataFolderOf } from '../host.ts';
import { fileIn } from '../store/database.ts';
import { Store } from '../store/store.ts';
import { codeOf, messageOf, Trouble } from '../trouble.ts';
import { writeWholeFile } from '../whole-file.ts';
import { holdingsOf } from './holdings.ts';
import { BadBackup } from './reader.ts';
import { keepSafe, swapIn } from './restore.ts';
import { stage } from './staging.ts';
import { newWorkroom, removeWorkroom } from './workroom.ts';
import { backupOf, type SavedHouse } from './writer.ts';

export interface Errand {
  readonly file: string;
  readonly data?: string;
  /** Leave to write over the file, or in a restore over the house. */
  readonly replace?: boolean;
}

export function backUp(errand: Errand): Promise<HouseContents & { readonly bytes: number }> {
  return withSavedHouse(errand, async (house) => ({
    ...holdingsOf(house.store),
    bytes: await save(errand, backupOf(house, Date.now())),
  }));
}

export function exportResults(errand: Errand): Promise<number> {
  return withSavedHouse(errand, ({ store }) => save(errand, spreadsheetOf(store)));
}

/** The folder's own house is not even opened until the whole backup has proved good. */
export async function restore(errand: Errand): Promise<BackupSummary & RestoreResult> {
  const { file, replace } = errand;
  const folder = dataFolderOf(errand);
  const isNew = !existsSync(folder);
  const workroom = newWorkroom(folder);
  try {
    const staged = await stage(file, workroom);
    return await withStore(folder, async (store) => {
      const held = holdingsOf(store);
      if (!replace && !isEmpty(held)) {
        throw new Trouble(
          `${folder} already holds ${describeContents(held)}. Nothing has changed. ` +
            'Add --replace to back that house up and replace it, or choose an empty folder with --data.',
        );
      }
      const keptAs = await keepSafe({ store, folder }, Date.now());
      swapIn({ store, folder }, staged);
      return { ...staged.card, keptAs };
    });
  } catch (error) {
    throw error instanceof BadBackup ? new Trouble(`${file}: ${error.message} Nothing has changed.`) : error;
  } finally {
    removeWorkroom(workroom);
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** Opening a store would make a house where there is none. */
async function withSavedHouse<Value>(errand: Errand, use: (house: SavedHouse) => Promise<Value>): Promise<Value> {
  const folder = dataFolderOf(errand);
  if (!existsSync(fileIn(folder))) throw new Trouble(`There is no house in ${folder}. Name its folder with --data.`);
  if (resolve(errand.file) === resolve(fileIn(folder))) throw new Trouble(`${errand.file} is the house itself.`);
  return withStore(folder, (store) => use({ store, folder }));
}

async function withStore<Value>(folder: string, use: (store: Store) => Promise<Value>): Promise<Value> {
  const store = new Store(folder);
  try {
    return await use(store);
  } finally {
    store.close();
  }
}

async function save({ file, replace }: Errand, content: AsyncIterable<Uint8Array | string>): Promise<number> {
  if (!replace && existsSync(file)) throw new Trouble(`${file} already exists. Add --replace to write over it.`);
  try {
    return await writeWholeFile(file, content);
  } catch (error) {
    throw new Trouble(
      `${file} cannot be written: ${codeOf(error) === 'ENOENT' ? 'there is no such folder.' : messageOf(error)}`,
    );
  }
}
