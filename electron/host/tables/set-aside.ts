// Past the limit of open tables, the longest idle leave memory until somebody looks at one or sends it a command.
// Nothing of that is saved or shown: the table stays as it is in the store, and in every list.
import type { GameListing } from '../../../shared/protocol/history.ts';
import { historyEntryOf, isTicking, type Table, type TableListing } from './table.ts';

export interface SetAsideTable extends TableListing, Pick<Table, 'clockReadAt'> {
  /** As history lists it, once it has begun. */
  readonly card: GameListing | undefined;
}

export function setAside(table: Table): SetAsideTable {
  const { id, kind, seats, pause, playedAt, clockReadAt, live } = table;
  const card = historyEntryOf(table)?.card;
  return { id, kind, seats, pause, playedAt, clockReadAt, card, live: live && { summary: live.summary } };
}

/** No clock is running, and nobody is waiting for an answer about a seat. */
export function isAtRest(table: Table): boolean {
  return !isTicking(table) && table.claims.length === 0 && (table.offers ?? []).every(({ declined }) => declined);
}
