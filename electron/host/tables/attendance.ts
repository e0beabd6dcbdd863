import type { Presence } from './scene.ts';
import { gameOf, isTicking, isUnowned, type Table } from './table.ts';

/** Whether one of its people is looking at a table. One that is anyone's is attended by whoever watches. */
export function isAttended(table: Table, presence: Presence): boolean {
  if (gameOf(table).config.runsUnwatched && isTicking(table)) return true;
  if (isUnowned(table)) return presence.isAnyoneAt(table.id);
  return table.seats.some(({ device }) => presence.isAt(table.id, device));
}
