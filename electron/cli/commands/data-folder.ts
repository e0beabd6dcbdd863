// Backing up and restoring a data folder that no host has open.
import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeFileRefusal } from '../../../shared/protocol/file-refusals.ts';
import {
  describeContents,
  isEmpty,
  type BackupSummary,
  type HouseContents,
  type RestoreResult,
} from '../../../shared/protocol/files.ts';
import { BadBackupError, streamBackup, type SavedHouse } from '../../host/backup/format.ts';
import {
  contentsOf,
  makeStagingFolder,
  removeStagingFolder,
  replaceHouse,
  saveSafetyCopy,
  stageBackup,
} from '../../host/backup/restore.ts';
import { streamResultsCsv } from '../../host/files/results-csv.ts';
import { dataFolderOf } from '../../host/host.ts';
import { databasePath, openDatabaseToRead } from '../../host/store/database.ts';
import { Store } from '../../host/store/store.ts';
import { codeOf, messageOf, RefusedFileError, UserError } from '../../host/system/errors.ts';
import { writeFileAtomically } from '../../host/system/files.ts';

export interface FileOptions {
  readonly file: string;
  readonly data?: string;
  /** Permission to write over the file, or in a restore over the house. */
  readonly replace?: boolean;
}

export function backUp(
  options: FileOptions,
): Promise<HouseContents & { readonly bytes: number; readonly damagedProgress?: true }> {
  return withSavedHouse(options, async (house) => ({
    ...contentsOf(house.store),
    bytes: await save(options, streamBackup(house)),
    ...(house.store.progress.isDamaged() && { damagedProgress: true }),
  }));
}

export function exportResults(options: FileOptions): Promise<number> {
  return withSavedHouse(options, ({ store }) => save(options, streamResultsCsv(store)));
}

/** The folder's own house is not even opened until the whole backup has proved good. */
export async function restore(options: FileOptions): Promise<BackupSummary & RestoreResult> {
  const { file, replace } = options;
  const folder = dataFolderOf(options);
  const isNew = !existsSync(folder);
  const stagingFolder = makeStagingFolder(folder);
  try {
    const staged = await stageBackup(file, stagingFolder);
    return await withStore(new Store(folder), async (store) => {
      const contents = contentsOf(store);
      if (!replace && !isEmpty(contents)) {
        throw new UserError(
          `${folder} already holds ${describeContents(contents)}. Nothing has changed. ` +
            'Add --replace to back that house up and replace it, or choose an empty folder with --data.',
        );
      }
      const kept = await saveSafetyCopy({ store, folder });
      replaceHouse({ store, folder }, staged);
      return { ...staged.summary, ...kept };
    });
  } catch (error) {
    if (error instanceof BadBackupError) throw new UserError(`${file}: ${error.message} Nothing has changed.`);
    // The page's wording says what to do about a damaged house.
    throw error instanceof RefusedFileError ? new UserError(describeFileRefusal(error.refusal)) : error;
  } finally {
    removeStagingFolder(stagingFolder);
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** Opening a store would make a house where there is none. */
async function withSavedHouse<Value>(options: FileOptions, use: (house: SavedHouse) => Promise<Value>): Promise<Value> {
  const folder = dataFolderOf(options);
  const database = databasePath(folder);
  if (!existsSync(database)) throw new UserError(`There is no house in ${folder}. Name its folder with --data.`);
  if (resolve(options.file) === resolve(database)) throw new UserError(`${options.file} is the house itself.`);
  return withStore(new Store(folder, openDatabaseToRead), (store) => use({ store, folder }));
}

async function withStore<Value>(store: Store, use: (store: Store) => Promise<Value>): Promise<Value> {
  try {
    return await use(store);
  } finally {
    store.close();
  }
}

async function save({ file, replace }: FileOptions, content: AsyncIterable<Uint8Array | string>): Promise<number> {
  if (!replace && existsSync(file)) throw new UserError(`${file} already exists. Add --replace to write over it.`);
  try {
    return await writeFileAtomically(file, content);
  } catch (error) {
    const why = codeOf(error) === 'ENOENT' ? 'there is no such folder.' : messageOf(error);
    throw new UserError(`${file} cannot be written: ${why}`);
  }
}
