import type { Watching } from '../../../shared/protocol/client-messages.ts';
import type { DisconnectReason, HostMessage } from '../../../shared/protocol/host-messages.ts';
import type { Ack, DeviceId, TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { gameOf, type Presence } from '../tables/table.ts';

/** The way to one page. The socket is one; tests have their own. */
export interface Connection {
  readonly address: string;
  send(message: HostMessage): void;
  /** Sends a view, or keeps only the newest while the page is behind. */
  sendView(view: string): void;
  /** Whether the page has only just been sent a view, so that what can wait should. */
  isBusy?(): boolean;
  /** Says why, and closes. Whoever holds the line then tells the house that it has dropped. */
  disconnect(reason: DisconnectReason): void;
}

/** A page that has been let in. */
export interface Session {
  readonly connection: Connection;
  readonly device: DeviceId;
  readonly stream: string;
  watching: Watching;
  /** As saved. */
  ack: Ack;
  /** Whether it is owed a view at once. */
  stale: boolean;
  /** Whether it is owed one that can wait until its line is not busy. */
  dated: boolean;
  shownTable: TableId | null;
  lastView: string;
}

export function tableWatchedBy({ watching }: Session): TableId | null {
  return watching.at === 'table' ? watching.table : null;
}

/** Whether a page may go untouched for a long while and still be in use. */
export function isOnShow({ watching }: Session, ledger: HouseState): boolean {
  if (watching.at !== 'table') return watching.at !== 'home';
  const table = ledger.table(watching.table);
  return table !== undefined && gameOf(table).config.openToAll === true;
}

/** Who is where at this moment. A display is nobody. */
export function presenceOf(visitors: Iterable<Session>): Presence {
  const places = new Map<DeviceId, Set<TableId | null>>();
  for (const visitor of visitors) {
    if (visitor.watching.at === 'display') continue;
    places.set(visitor.device, (places.get(visitor.device) ?? new Set()).add(tableWatchedBy(visitor)));
  }
  const watched = new Set([...places.values()].flatMap((tables) => [...tables]));
  return {
    isOnline: (device) => places.has(device),
    isAt: (table, device) => places.get(device)?.has(table) ?? false,
    isAnyoneAt: (table) => watched.has(table),
  };
}
