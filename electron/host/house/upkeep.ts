import type { TableId } from '../../../shared/protocol/views.ts';
import { runDue } from '../tables/play.ts';
import type { Scene } from '../tables/scene.ts';
import { isTicking, readClock, statusOf, type Table } from '../tables/table.ts';
import { settleVote } from '../tables/votes.ts';
import type { Ledger } from './ledger.ts';

/** Long enough for a reload. */
const EMPTY_TABLE_PAUSES_AFTER_MS = 5_000;

/** The most play time that a crash can give back. */
const SAVE_CLOCK_EVERY_MS = 5_000;

/** Pauses every game in which time counts. A game without a clock has nothing to pause. */
export function pauseClocks(ledger: Ledger, why: 'restart' | 'sleep', awake: number): void {
  for (const table of ledger.tables().filter(isTicking))
    ledger.putTable({ ...readClock(table, awake), pause: { why } });
}

/**
 * What happens at the tables by itself: deadlines, votes whose last voter has left, and clocks with nobody to run for.
 * `lastAttended` is the waking time at which each ticking table last had a player at it.
 */
export function keepUp(ledger: Ledger, lastAttended: Map<TableId, number>, scene: Scene): void {
  for (const table of ledger.tables()) {
    if (!isTicking(table)) lastAttended.delete(table.id);
    else if (isAttended(table, scene) || !lastAttended.has(table.id)) lastAttended.set(table.id, scene.awake);
    if (statusOf(table) !== 'playing') continue;

    try {
      const before = readClock(table, scene.awake);
      const isEmpty = scene.awake - (lastAttended.get(table.id) ?? scene.awake) >= EMPTY_TABLE_PAUSES_AFTER_MS;
      const after: Table = isEmpty
        ? { ...before, pause: { why: 'nobody-here' } }
        : settleVote(runDue(before, scene), scene);
      const clockIsStale = isTicking(table) && scene.awake - table.clockReadAt >= SAVE_CLOCK_EVERY_MS;
      if (after !== before || clockIsStale) ledger.putTable(after);
    } catch (error) {
      scene.onFault(error);
    }
  }
}

function isAttended({ id, seats }: Table, { presence }: Scene): boolean {
  return seats.some(({ device }) => presence.isAt(id, device));
}
