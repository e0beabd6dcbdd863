import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PlayerClient } from '../../../e2e/simulation/players.ts';
import { openDatabase } from '../../../electron/host/store/database.ts';
import { Store } from '../../../electron/host/store/store.ts';
import { gameOf } from '../../../electron/host/tables/table.ts';
import type { TableView } from '../../../shared/protocol/views.ts';

/** All that any page was told must be in what the dead host left. A copy is read, so the host does its own recovery. */
export function checkSaved(folder: string, pages: Iterable<PlayerClient>): void {
  const copy = mkdtempSync(join(tmpdir(), 'tilehouse-remains-'));
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith('words') });
  const store = new Store(copy, (...given) => {
    const database = openDatabase(...given);
    assert.equal(database.prepare('PRAGMA integrity_check').get().integrity_check, 'ok');
    return database;
  });
  try {
    for (const { name, view, protocol: client } of pages) {
      if (!view) continue;
      const saved = store.ack(view.house.you.id, client.outbox.stream)?.last ?? 0;
      assert.ok(saved >= client.outbox.seen, `${name} had ${client.outbox.seen} acknowledged, and ${saved} are saved`);
      if (view.table?.game) assert.ok(isSaved(view.table, store), `${name} was shown a game that is not saved`);
    }
  } finally {
    store.close();
    rmSync(copy, { recursive: true });
  }
}

/** Whether the stored events, or the first so many of them, give exactly this view. */
function isSaved({ id, viewer, game: shown }: TableView, store: Store): boolean {
  const { record, events } = store.table(id)!;
  const game = gameOf(record);
  const states = [game.initial(record.setup)];
  for (const { event } of events) states.push(game.apply(states.at(-1), event));
  const text = JSON.stringify(shown);
  return states.findLast((state) => JSON.stringify(game.view(state, viewer)) === text) !== undefined;
}
