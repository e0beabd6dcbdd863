import type { Hello, Watching } from '../../../shared/protocol/client-messages.ts';
import type { Ack, DeviceId, TableId } from '../../../shared/protocol/views.ts';
import type { Changes, HouseState } from '../state/house-state.ts';
import { devicesShutBy } from '../tables/access.ts';
import type { CommandContext } from '../tables/context.ts';
import { gameOf, isRunning, type Presence, type Table } from '../tables/table.ts';
import type { Login } from './auth.ts';
import { onShow, picturedGames, type OnShow } from './display.ts';
import { Reactions } from './reactions.ts';
import { tableWatchedBy, type Connection, type Session } from './session.ts';
import { tableShownTo, viewFor, type Snapshot } from './views.ts';

/** How much the house is in use, as the desktop shell needs to know. */
export interface Activity {
  readonly gamesUnderWay: number;
  readonly guestsPlaying: number;
  /** Screens that are there to be looked at: displays, and those beside a real board. */
  readonly displays: number;
}

/** The clients that are connected, and which of them are owed a new view. */
export class Sessions {
  readonly reactions: Reactions;

  readonly #state: HouseState;
  readonly #onError: CommandContext['onError'];
  readonly #byConnection = new Map<Connection, Session>();
  readonly #byStream = new Map<string, Session>();
  readonly #changedTables = new Set<TableId | null>();
  readonly #tablesWithProgress = new Set<TableId | null>();
  #lobbyChanged = false;
  #gamesOnShow: number | undefined;
  /** For each device whose dictionary is shut, the first game that shuts it. */
  #shutBy = new Map<DeviceId, TableId>();
  #presence: Presence | undefined;
  #tonight: Snapshot['tonight'] | undefined;

  constructor(state: HouseState, onError: CommandContext['onError']) {
    this.#state = state;
    this.#onError = onError;
    this.reactions = new Reactions(state, (table) => {
      this.markTableStale(table);
      for (const session of this.#all()) session.stale ||= session.watching.at === 'display';
    });
  }

  get presence(): Presence {
    return (this.#presence ??= presenceOf(this.#byConnection.values()));
  }

  activity(): Activity {
    const seatsInUse = this.#state
      .tables()
      .filter(isRunning)
      .map(({ id, seats }) => seats.filter(({ device }) => this.presence.isAt(id, device)))
      .filter((seats) => seats.length > 0);
    return {
      gamesUnderWay: seatsInUse.length,
      guestsPlaying: seatsInUse.flat().filter(({ device }) => !this.#state.device(device)?.owner).length,
      displays: this.#all().filter((session) => isPassiveScreen(session, this.#state)).length,
    };
  }

  on(connection: Connection): Session | undefined {
    return this.#byConnection.get(connection);
  }

  open(connection: Connection, { device, token }: Login, { stream, seen, watching = { at: 'home' } }: Hello): void {
    const key = keyOf({ device: device.id, stream });
    this.#byStream.get(key)?.connection.disconnect('displaced');

    // A client can be ahead of the store if the store was put back from an older copy.
    const saved = this.#state.ack(device.id, stream);
    const ack = saved && saved.last >= seen ? saved : { last: seen, replies: [] };
    const session = {
      connection,
      device: device.id,
      stream,
      watching,
      ack,
      stale: true,
      staleWhenIdle: false,
      shownTable: null,
      lastView: '',
    };
    this.#byConnection.set(connection, session);
    this.#byStream.set(key, session);
    this.#presenceChanged(session);
    connection.send({ type: 'welcome', token });
  }

  watch(session: Session, watching: Watching): void {
    this.#presenceChanged(session);
    session.watching = watching;
    this.#presenceChanged(session);
  }

  close(connection: Connection): void {
    const session = this.#byConnection.get(connection);
    if (!session) return;
    this.#byConnection.delete(connection);
    if (this.#byStream.get(keyOf(session)) === session) this.#byStream.delete(keyOf(session));
    this.#presenceChanged(session);
  }

  /** Reaches the stream's newest connection, which may not be the one that sent the command. */
  acknowledge(sender: Session, ack: Ack): void {
    const session = this.#byStream.get(keyOf(sender));
    if (session) Object.assign(session, { ack, stale: true });
  }

  markAllStale(): void {
    for (const session of this.#byConnection.values()) session.stale = true;
  }

  markTableStale(table: TableId): void {
    this.#changedTables.add(table);
  }

  noteChanges({ tables, progress, devices, people, topics, house }: Changes): void {
    for (const id of tables) (progress.has(id) ? this.#tablesWithProgress : this.#changedTables).add(id);
    this.#lobbyChanged ||= tables.size > progress.size || devices.size > 0 || people || topics.size > 0;
    if (devices.size > 0) this.#devicesChanged();
    if (!house && devices.size === 0) return;

    for (const session of this.#all()) {
      const device = this.#state.device(session.device);
      if (!device) session.connection.disconnect('removed');
      else if (!device.owner && !this.#state.settings.open) session.connection.disconnect('house-closed');
      else session.stale ||= house || devices.has(device.id);
    }
  }

  /**
   * Sends a view to each client for which something has changed. Others' progress and the lobby can wait for a later
   * round, or else the views of a house would grow with the square of its players.
   */
  publish(outside: Omit<Snapshot, 'state' | 'tables' | 'presence' | 'onShow'>): void {
    this.reactions.dropOld(outside.uptime);
    const { presence } = this;
    const tables = this.#state.tables();
    let show: OnShow | undefined;
    const house = {
      ...outside,
      state: this.#state,
      tables,
      presence,
      onShow: () => (show ??= onShow(tables, presence, outside.wall)),
    };
    this.#noteShutDictionaries(house);
    const tallyChanged = house.tonight !== this.#tonight;
    this.#tonight = house.tonight;
    const lowPriority: [Session, Table | undefined][] = [];
    for (const session of this.#byConnection.values()) {
      const table = tableShownTo(session, house);
      const shown = table?.id ?? null;
      const hasChanged = (id: TableId | null = null): boolean => id !== null && this.#changedTables.has(id);
      const tableChanged = shown !== session.shownTable || hasChanged(shown) || hasChanged(table?.next);
      session.staleWhenIdle ||=
        tallyChanged || this.#tablesWithProgress.has(shown) || (this.#lobbyChanged && !table?.live);
      if (session.watching.at === 'display') session.staleWhenIdle ||= this.#hasNewsForDisplays(house.onShow());
      if (session.stale || tableChanged) this.#sendView(session, table, house);
      else if (session.staleWhenIdle && !session.connection.isBusy?.()) lowPriority.push([session, table]);
    }
    for (const [session, table] of lowPriority) this.#sendView(session, table, house);
    this.#gamesOnShow = show?.games.length;
    this.#tablesWithProgress.clear();
    this.#changedTables.clear();
    this.#lobbyChanged = false;
  }

  /** A dictionary opens as time passes or as others leave, and in tabs that are not at its game. */
  #noteShutDictionaries(house: Snapshot): void {
    const shutBy = new Map<DeviceId, TableId>();
    for (const table of house.tables.toReversed()) {
      for (const device of devicesShutBy(table, house)) shutBy.set(device, table.id);
    }
    for (const session of this.#byConnection.values()) {
      session.stale ||= shutBy.get(session.device) !== this.#shutBy.get(session.device);
    }
    this.#shutBy = shutBy;
  }

  /** A finished game leaves the list as time passes, with no change to anything but the count. */
  #hasNewsForDisplays(show: OnShow): boolean {
    if (this.#lobbyChanged || show.games.length !== this.#gamesOnShow) return true;
    return picturedGames(show).some(({ id }) => this.#tablesWithProgress.has(id));
  }

  #all(): Session[] {
    return [...this.#byConnection.values()];
  }

  #sendView(session: Session, table: Table | undefined, house: Snapshot): void {
    const device = this.#state.device(session.device);
    if (!device) return;
    Object.assign(session, { stale: false, staleWhenIdle: false, shownTable: table?.id ?? null });
    try {
      const reactions = this.reactions.shownTo(session);
      const view = JSON.stringify(Object.assign(viewFor(session, device, table, house), { reactions }));
      if (view !== session.lastView) session.connection.sendView(view);
      session.lastView = view;
    } catch (error) {
      // A table that cannot be shown must not stop the others.
      this.#onError(error);
    }
  }

  #presenceChanged(session: Session): void {
    session.stale = true;
    this.#presence = undefined;
    this.#changedTables.add(tableWatchedBy(session));
    this.#lobbyChanged = true;
    this.#devicesChanged();
  }

  /** The owner has a list of them, and who is asked about a claim or a vote depends on them. */
  #devicesChanged(): void {
    const isAsking = this.#state.tables().some(({ claims, vote }) => claims.length > 0 || vote?.declinedBy === null);
    for (const session of this.#all()) session.stale ||= isAsking || this.#state.device(session.device)?.owner === true;
  }
}

function keyOf({ device, stream }: Pick<Session, 'device' | 'stream'>): string {
  return `${device} ${stream}`;
}

/** Whether a client may go untouched for a long while and still be in use. */
function isPassiveScreen({ watching }: Session, state: HouseState): boolean {
  if (watching.at !== 'table') return watching.at !== 'home';
  const table = state.table(watching.table);
  return table !== undefined && gameOf(table).config.openToAll === true;
}

/** Who is where at this moment. A display is connected, and is nowhere. */
function presenceOf(sessions: Iterable<Session>): Presence {
  const places = new Map<DeviceId, Set<TableId | null>>();
  const connected = new Set<DeviceId>();
  for (const session of sessions) {
    connected.add(session.device);
    if (session.watching.at === 'display') continue;
    places.set(session.device, (places.get(session.device) ?? new Set()).add(tableWatchedBy(session)));
  }
  const watched = new Set([...places.values()].flatMap((tables) => [...tables]));
  return {
    isConnected: (device) => connected.has(device),
    isOnline: (device) => places.has(device),
    isAt: (table, device) => places.get(device)?.has(table) ?? false,
    isAnyoneAt: (table) => watched.has(table),
  };
}
