import type { Presence } from './scene.ts';
import { gameOf, isAnyones, isTicking, type Table } from './table.ts';

/** Whether one of its people is looking at a table. One that is anyone's is attended by whoever watches. */
export function isAttended(table: Table, presence: Presence): boolean {
  if (gameOf(table).config.runsUnwatched && isTicking(table)) return true;
  if (isAnyones(table)) return presence.isAnyoneAt(table.id);
  return table.seats.some(({ device }) => presence.isAt(table.id, device));
}
