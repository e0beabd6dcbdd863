import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupSummary } from '../../../shared/protocol/backups.ts';
import { Store } from '../store/store.ts';
import { shelfIn } from '../words/shelf.ts';
import { Arrivals } from './arrivals.ts';
import type { Household, HouseholdSettings } from './format.ts';
import { holdingsOf } from './holdings.ts';
import { damaged, readBackup } from './reader.ts';

const MOST_SHELF_FILES = 10_000;

/** A backup, made into a house in a folder of its own. */
export interface Staged {
  readonly folder: string;
  readonly card: BackupSummary;
  readonly settings: HouseholdSettings;
}

/** Reads a backup to its end, replaying every game. Nothing outside `folder` is touched. */
export async function stage(path: string, folder: string): Promise<Staged> {
  const store = new Store(folder);
  const games = new Arrivals(store);
  const files = new Set<string>();
  let madeAt = 0;
  let household: Household | undefined;
  let isWhole = false;
  try {
    mkdirSync(shelfIn(folder));
    for await (const line of readBackup(path)) {
      if (isWhole) throw damaged('it goes on after its end');
      if (line.type === 'heading') madeAt = line.madeAt;
      else if (line.type === 'game' && !household) games.add(line, line.size);
      else if (line.type === 'household' && !household) household = line;
      else if (line.type === 'words' && files.add(line.file).size <= MOST_SHELF_FILES) {
        appendFileSync(join(shelfIn(folder), line.file), line.base64, 'base64');
      } else if (line.type === 'end' && household && line.games === games.count) isWhole = true;
      else throw damaged('parts of it are missing or out of order');
    }
    if (!isWhole || !household) throw damaged('it is cut short');

    const { settings, people, lastIds } = household;
    games.commit();
    store.commit({ people, lastIds });
    return { folder, settings, card: { ...holdingsOf(store, settings), madeAt, damagedGames: games.damaged } };
  } finally {
    store.close();
  }
}
