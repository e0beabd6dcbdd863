import { onTestFinished } from 'vitest';
import type { Options } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { DEFAULT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import type { Kind } from '../../../shared/games.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { isTableOf } from '../../../shared/protocol/table-kind.ts';
import type { View as PageView } from '../../../shared/protocol/views.ts';
import { builtInList } from '../words/lists.ts';
import { WorkerPool, type PoolOptions } from '../workers/pool.ts';
import { newHouse } from './evening.ts';
import type { TestHouseOptions } from './test-house.ts';

export const ENGLISH = builtInList('english');

/** Real workers, which last as long as the test. */
export function newWorkers(options: PoolOptions = {}): WorkerPool {
  const pool = new WorkerPool({ size: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

/** Ann has seat 0, and a computer of each level sits after her. The game has started. */
export function againstComputers(kind: Kind, options: unknown, levels: readonly string[], own: TestHouseOptions = {}) {
  const flags = { words: ENGLISH, seed: 1, workers: newWorkers(), ...own };
  const home = newHouse(flags);
  const ann = home.guest('Ann');
  const table = home.openTable([ann], options, kind);
  for (const level of levels) ann.must({ type: 'seat-computer', table, level });
  ann.must({ type: 'start', table });
  return { home, ann, table, flags };
}

export function bananagramsOptions(options: Partial<Options>): Options {
  return { ...DEFAULT_OPTIONS, ...options };
}

export function bananagramsOn({ view: { table } }: { readonly view: PageView }): View {
  if (!table || !isTableOf('bananagrams', table) || !table.game)
    throw new Error('The page shows no game of Bananagrams');
  return table.game;
}

/** A game's command, from the seat that the page is showing. */
export function act({ view: { table } }: { readonly view: PageView }, command: object): Command {
  return { type: 'act', table: table!.id, seat: table!.viewer!, command };
}
