import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupSummary } from '../../../shared/protocol/files.ts';
import { Store } from '../store/store.ts';
import { wordListFolderIn } from '../words/list-store.ts';
import { GameImporter } from './arrivals.ts';
import type { Household, HouseholdSettings } from './format.ts';
import { contentsOf } from './holdings.ts';
import { damagedBackup, readBackup } from './reader.ts';

const MAX_WORD_LIST_FILES = 10_000;

/** A backup, made into a house in a folder of its own. */
export interface StagedBackup {
  readonly folder: string;
  readonly card: BackupSummary;
  readonly settings: HouseholdSettings;
}

/** Reads a backup to its end, replaying every game. Nothing outside `folder` is touched. */
export async function stageBackup(path: string, folder: string): Promise<StagedBackup> {
  const store = new Store(folder);
  const games = new GameImporter(store);
  const files = new Set<string>();
  let madeAt = 0;
  let household: Household | undefined;
  let isWhole = false;
  try {
    mkdirSync(wordListFolderIn(folder));
    for await (const line of readBackup(path)) {
      if (isWhole) throw damagedBackup('it goes on after its end');
      if (line.type === 'heading') madeAt = line.madeAt;
      else if (line.type === 'game' && !household) games.add(line, line.size);
      else if (line.type === 'household' && !household) household = line;
      else if (line.type === 'words' && files.add(line.file).size <= MAX_WORD_LIST_FILES) {
        appendFileSync(join(wordListFolderIn(folder), line.file), line.base64, 'base64');
      } else if (line.type === 'end' && household && line.games === games.count) isWhole = true;
      else throw damagedBackup('parts of it are missing or out of order');
    }
    if (!isWhole || !household) throw damagedBackup('it is cut short');

    const { settings, people, lastIds } = household;
    games.commit();
    store.commit({ people, lastIds });
    return { folder, settings, card: { ...contentsOf(store, settings), madeAt, damagedGames: games.damaged } };
  } finally {
    store.close();
  }
}
