import { minutePlayed } from '../store/records.ts';
import { gameOf, type Table } from './table.ts';

/** What every move changes, and no page needs at once. */
const BOOKKEEPING: readonly (keyof Table)[] = ['live', 'eventCount', 'unsaved', 'playedAt', 'clock', 'clockReadAt'];

/** Whether a change is one that others only watch out of the corner of an eye, and may be shown a moment late. */
export function isOnlyProgress(before: Table | undefined, after: Table | null): boolean {
  if (!before?.live || !after?.live) return false;
  if (minutePlayed(before) !== minutePlayed(after)) return false;
  const keys = Object.keys(after) as (keyof Table)[];
  if (keys.some((key) => before[key] !== after[key] && !BOOKKEEPING.includes(key))) return false;
  return gameOf(after).isOnlyProgress?.(before.live.state, after.live.state) ?? false;
}
