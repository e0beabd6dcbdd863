import type { Hello, Watching } from '../../../shared/protocol/client-messages.ts';
import type { Ack, TableId } from '../../../shared/protocol/views.ts';
import type { Changes, HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import type { Presence, Table } from '../tables/table.ts';
import type { Login } from './auth.ts';
import { presenceOf, tableWatchedBy, type Connection, type Session } from './session.ts';
import { tableShownTo, viewFor, type Snapshot } from './views.ts';

/** The pages that are connected, and which of them are owed a new view. */
export class Sessions {
  readonly #ledger: HouseState;
  readonly #onError: CommandContext['onError'];
  readonly #byLine = new Map<Connection, Session>();
  readonly #byStream = new Map<string, Session>();
  readonly #changedTables = new Set<TableId | null>();
  readonly #tablesWithProgress = new Set<TableId | null>();
  #lobbyChanged = false;
  #presence: Presence | undefined;

  constructor(ledger: HouseState, onError: CommandContext['onError']) {
    this.#ledger = ledger;
    this.#onError = onError;
  }

  get presence(): Presence {
    return (this.#presence ??= presenceOf(this.#byLine.values()));
  }

  all(): Session[] {
    return [...this.#byLine.values()];
  }

  on(line: Connection): Session | undefined {
    return this.#byLine.get(line);
  }

  isWatched(table: TableId): boolean {
    return this.all().some((visitor) => tableWatchedBy(visitor) === table);
  }

  welcome(line: Connection, { device, token }: Login, { stream, seen, watching = { at: 'home' } }: Hello): void {
    const key = keyOf({ device: device.id, stream });
    this.#byStream.get(key)?.connection.disconnect('displaced');

    // A page can be ahead of the store if the store was put back from an older copy.
    const saved = this.#ledger.ack(device.id, stream);
    const ack = saved && saved.last >= seen ? saved : { last: seen, replies: [] };
    const visitor = {
      connection: line,
      device: device.id,
      stream,
      watching,
      ack,
      stale: true,
      dated: false,
      shownTable: null,
      lastView: '',
    };
    this.#byLine.set(line, visitor);
    this.#byStream.set(key, visitor);
    this.#moved(visitor);
    line.send({ type: 'welcome', token });
  }

  watch(visitor: Session, watching: Watching): void {
    this.#moved(visitor);
    visitor.watching = watching;
    this.#moved(visitor);
  }

  leave(line: Connection): void {
    const visitor = this.#byLine.get(line);
    if (!visitor) return;
    this.#byLine.delete(line);
    if (this.#byStream.get(keyOf(visitor)) === visitor) this.#byStream.delete(keyOf(visitor));
    this.#moved(visitor);
  }

  /** Reaches the stream's newest connection, which may not be the one that sent the command. */
  acknowledge(sender: Session, ack: Ack): void {
    const visitor = this.#byStream.get(keyOf(sender));
    if (visitor) Object.assign(visitor, { ack, stale: true });
  }

  markAllStale(): void {
    for (const visitor of this.#byLine.values()) visitor.stale = true;
  }

  markTableStale(table: TableId): void {
    this.#changedTables.add(table);
  }

  notice({ tables, progress, devices, people, house }: Changes): void {
    for (const id of tables) (progress.has(id) ? this.#tablesWithProgress : this.#changedTables).add(id);
    this.#lobbyChanged ||= tables.size > progress.size || devices.size > 0 || people;
    if (!house && devices.size === 0) return;

    for (const visitor of this.all()) {
      const device = this.#ledger.device(visitor.device);
      if (!device) visitor.connection.disconnect('removed');
      else if (!device.owner && !this.#ledger.settings.open) visitor.connection.disconnect('house-closed');
      else visitor.stale ||= house || devices.has(device.id);
    }
  }

  /**
   * Sends a view to each page for which something has changed. Others' progress and the lobby can wait for a later
   * round, or else the views of a house would grow with the square of its players.
   */
  publish(outside: Omit<Snapshot, 'ledger' | 'tables' | 'presence'>): void {
    const house = { ...outside, ledger: this.#ledger, tables: this.#ledger.tables(), presence: this.presence };
    const afterwards: [Session, Table | undefined][] = [];
    for (const visitor of this.#byLine.values()) {
      const table = tableShownTo(visitor, house);
      const shown = table?.id ?? null;
      const tableChanged = shown !== visitor.shownTable || (shown !== null && this.#changedTables.has(shown));
      visitor.dated ||= this.#tablesWithProgress.has(shown) || (this.#lobbyChanged && !table?.live);
      if (visitor.stale || tableChanged) this.#show(visitor, table, house);
      else if (visitor.dated && !visitor.connection.isBusy?.()) afterwards.push([visitor, table]);
    }
    for (const [visitor, table] of afterwards) this.#show(visitor, table, house);
    this.#tablesWithProgress.clear();
    this.#changedTables.clear();
    this.#lobbyChanged = false;
  }

  #show(visitor: Session, table: Table | undefined, house: Snapshot): void {
    const device = this.#ledger.device(visitor.device);
    if (!device) return;
    Object.assign(visitor, { stale: false, dated: false, shownTable: table?.id ?? null });
    try {
      const view = JSON.stringify(viewFor(visitor, device, table, house));
      if (view !== visitor.lastView) visitor.connection.sendView(view);
      visitor.lastView = view;
    } catch (error) {
      // A table that cannot be shown must not end the evening at the others.
      this.#onError(error);
    }
  }

  #moved(visitor: Session): void {
    visitor.stale = true;
    this.#presence = undefined;
    this.#changedTables.add(tableWatchedBy(visitor));
    this.#lobbyChanged = true;
    // Who may answer a claim depends on who is connected.
    if (this.#ledger.tables().some(({ claims }) => claims.length > 0)) this.markAllStale();
  }
}

function keyOf({ device, stream }: Pick<Session, 'device' | 'stream'>): string {
  return `${device} ${stream}`;
}
