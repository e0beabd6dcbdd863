import type { Watching } from '../../../shared/protocol/client-messages.ts';
import type { DisconnectReason, HostMessage } from '../../../shared/protocol/host-messages.ts';
import type { Ack, DeviceId, TableId } from '../../../shared/protocol/views.ts';

/** A connection to one client: a socket, or a stand-in for one in tests. */
export interface Connection {
  readonly address: string;
  send(message: HostMessage): void;
  /** Sends a view, or keeps only the newest while the client is behind. */
  sendView(view: string): void;
  /** Whether the client has only just been sent a view, so that what can wait should. */
  isBusy?(): boolean;
  /** Says why, and closes. Whoever holds the connection must then call `House.disconnect`. */
  disconnect(reason: DisconnectReason): void;
}

/** A client that has logged in. */
export interface Session {
  readonly connection: Connection;
  readonly device: DeviceId;
  readonly stream: string;
  watching: Watching;
  /** As saved. */
  ack: Ack;
  /** Whether it is owed a view at once. */
  stale: boolean;
  /** Whether it is owed one that can wait until its connection is not busy. */
  staleWhenIdle: boolean;
  shownTable: TableId | null;
  lastView: string;
}

export function tableWatchedBy({ watching }: Session): TableId | null {
  return watching.at === 'table' ? watching.table : null;
}
