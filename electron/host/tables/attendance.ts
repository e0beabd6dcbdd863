import type { Presence } from './scene.ts';
import { peopleAt, type Table } from './table.ts';

/** Whether one of its people is looking at a table. One that seats only computers is attended by whoever watches. */
export function isAttended(table: Table, presence: Presence): boolean {
  if (peopleAt(table).length === 0) return presence.isAnyoneAt(table.id);
  return table.seats.some(({ device }) => presence.isAt(table.id, device));
}
