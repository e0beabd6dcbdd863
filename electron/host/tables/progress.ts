import { gameOf, type Table } from './table.ts';

const MINUTE = 60_000;

/** What every move changes, and no page needs at once. */
const BOOKKEEPING: readonly (keyof Table)[] = ['live', 'eventCount', 'unsaved', 'playedAt', 'clock', 'clockReadAt'];

/** Whether a change is one that others only watch out of the corner of an eye, and may be shown a moment late. */
export function isOnlyProgress(before: Table | undefined, after: Table | null): boolean {
  if (!before?.live || !after?.live) return false;
  // The lobby shows the minute in which a table was last played.
  if (Math.floor(before.playedAt / MINUTE) !== Math.floor(after.playedAt / MINUTE)) return false;
  const keys = Object.keys(after) as (keyof Table)[];
  if (keys.some((key) => before[key] !== after[key] && !BOOKKEEPING.includes(key))) return false;
  return gameOf(after).isOnlyProgress?.(before.live.state, after.live.state) ?? false;
}
