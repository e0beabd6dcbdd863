import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Ack, DeviceId, PersonId, TableId } from '../../../shared/protocol/views.ts';
import { latestFirst } from '../store/history.ts';
import { minutePlayed, type Device, type Person, type Settings } from '../store/records.ts';
import type { Store, StreamRecord } from '../store/store.ts';
import { isAtRest, setAside, type SetAsideTable } from '../tables/set-aside.ts';
import { gameOf, loadTable, statusOf, writeOf, type Table, type TableListing } from '../tables/table.ts';
import { Household } from './household.ts';
import { Progress } from './progress.ts';

/** Finished tables that stay in memory, for the lobby to list. Older ones are read when asked for. */
const RECENT_TABLES = 5;

/** What every move changes, and no client needs at once. */
const BOOKKEEPING: readonly (keyof Table)[] = ['live', 'eventCount', 'unsaved', 'playedAt', 'clock', 'clockReadAt'];

/** Changes laid over a map. `null` marks a removal. */
type Overlay<Key, Value> = Map<Key, Value | null>;

/** What a commit changed, for those who must be told. */
export interface Changes {
  readonly tables: ReadonlySet<TableId>;
  /** Those of the tables at which there is nothing new but a player's progress. */
  readonly progress: ReadonlySet<TableId>;
  readonly devices: ReadonlySet<DeviceId>;
  readonly people: boolean;
  /** Those in which somebody's progress has changed. */
  readonly topics: ReadonlySet<string>;
  /** Something that every client shows. */
  readonly house: boolean;
}

/**
 * The house's saved state, in memory. Changes lie over it as a draft, which reads see, until `commit` has them on the
 * disk or fails and forgets them. One or the other happens before anyone is told anything.
 */
export class HouseState {
  readonly unreadable = new Set<TableId>();
  readonly progress: Progress;

  readonly #store: Store;
  readonly #tables = new Map<TableId, Table>();
  readonly #setAside = new Map<TableId, SetAsideTable>();
  readonly #devices: Map<DeviceId, Device>;
  readonly #people: Map<PersonId, Person>;
  readonly #lastId: Record<'tables' | 'devices' | 'people', number>;
  #settings: Settings;
  #household: Household;

  readonly #draftTables: Overlay<TableId, Table> = new Map();
  readonly #draftDevices: Overlay<DeviceId, Device> = new Map();
  readonly #draftPeople: Overlay<PersonId, Person> = new Map();
  readonly #draftStreams = new Map<string, StreamRecord>();
  #draftSettings: Settings | undefined;
  #draftHousehold: Household | undefined;

  constructor(store: Store, settings: Settings) {
    this.#store = store;
    this.#settings = settings;
    this.progress = new Progress(store.progress);
    this.#devices = new Map(store.devices().map((device) => [device.id, device]));
    this.#people = new Map(store.people().map((person) => [person.id, person]));
    this.#household = new Household(this.people());
    this.#lastId = { tables: store.lastId('tables'), devices: store.lastId('devices'), people: store.lastId('people') };
    this.#loadCurrent(0);
  }

  get settings(): Settings {
    return this.#draftSettings ?? this.#settings;
  }

  get household(): Household {
    return this.#draftPeople.size === 0 ? this.#household : (this.#draftHousehold ??= new Household(this.people()));
  }

  /** One that has been set aside, or that finished long ago, is read back. */
  table(id: TableId): Table | undefined {
    if (this.#draftTables.has(id)) return this.#draftTables.get(id) ?? undefined;
    return this.#tables.get(id) ?? this.#load(id);
  }

  /** Unfinished tables, but for those set aside, and the latest finished ones, latest first. */
  tables(): Table[] {
    let finished = 0;
    return overlaid(this.#tables, this.#draftTables)
      .sort(latestFirst)
      .filter((table) => statusOf(table) !== 'ended' || ++finished <= RECENT_TABLES);
  }

  setAsideTables(): SetAsideTable[] {
    return [...this.#setAside.values()];
  }

  /** `tables` and those set aside, latest first. Past `most`, the longest idle of those set aside are left out. */
  listings(most = Infinity): TableListing[] {
    return [...this.tables(), ...this.setAsideTables().sort(latestFirst)].slice(0, most).sort(latestFirst);
  }

  /** For a change that must reach every table that it concerns: those set aside are read back. */
  tablesWhere(isWanted: (table: TableListing) => boolean): Table[] {
    return this.listings()
      .filter(isWanted)
      .flatMap(({ id }) => this.table(id) ?? []);
  }

  device(id: DeviceId): Device | undefined {
    return this.#draftDevices.has(id) ? (this.#draftDevices.get(id) ?? undefined) : this.#devices.get(id);
  }

  devices(): Device[] {
    return overlaid(this.#devices, this.#draftDevices);
  }

  /** Those who have been merged into another are among them. */
  people(): Person[] {
    return overlaid(this.#people, this.#draftPeople);
  }

  ack(device: DeviceId, stream: string): Ack | undefined {
    return this.#draftStreams.get(`${device} ${stream}`)?.ack ?? this.#store.ack(device, stream);
  }

  newId(of: 'tables' | 'devices' | 'people'): number {
    return ++this.#lastId[of];
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#draftSettings = { ...this.settings, ...changes };
  }

  putTable(table: Table): void {
    this.#draftTables.set(table.id, table);
  }

  deleteTable(id: TableId): void {
    this.#draftTables.set(id, null);
  }

  putDevice(device: Device): void {
    this.#draftDevices.set(device.id, device);
  }

  removeDevice(id: DeviceId): void {
    this.#draftDevices.set(id, null);
  }

  putPerson(person: Person): void {
    this.#draftPeople.set(person.id, person);
    this.#draftHousehold = undefined;
  }

  deletePerson(id: PersonId): void {
    this.#draftPeople.set(id, null);
    this.#draftHousehold = undefined;
  }

  putAck(device: DeviceId, id: string, ack: Ack): void {
    this.#draftStreams.set(`${device} ${id}`, { device, id, ack });
  }

  /** Throws if the disk refuses, and then nothing has changed. Either way the draft is gone. */
  commit(): Changes {
    const tables = [...this.#draftTables];
    const devices = [...this.#draftDevices];
    const people = [...this.#draftPeople];
    const streams = [...this.#draftStreams.values()];
    const settings = this.#draftSettings;
    const learnt = this.progress.takeDraft();
    const topics = new Set([...learnt.progress, ...learnt.deletedProgress].map(({ topic }) => topic));
    const { household } = this;
    this.#draftTables.clear();
    this.#draftDevices.clear();
    this.#draftPeople.clear();
    this.#draftStreams.clear();
    this.#draftSettings = undefined;

    if (settings || tables.length + devices.length + people.length + streams.length + topics.size > 0) {
      this.#store.commit({
        ...learnt,
        settings,
        streams,
        devices: devices.flatMap(([, device]) => device ?? []),
        removedDevices: devices.flatMap(([id, device]) => (device ? [] : id)),
        people: people.flatMap(([, person]) => person ?? []),
        deletedPeople: people.flatMap(([id, person]) => (person ? [] : id)),
        tables: tables.flatMap(([, table]) => (table ? writeOf(table) : [])),
        deletedTables: tables.flatMap(([id, table]) => (table ? [] : id)),
      });
    }

    const progress = tables.flatMap(([id, table]) => (isOnlyProgress(this.#tables.get(id), table) ? id : []));
    const requestsChanged = tables.some(([id, table]) => requestsAt(table) !== requestsAt(this.#tables.get(id)));
    // An offer shows its table, so any change there changes the offer.
    const offersChanged = tables.some(([id, table]) => table?.offers?.length || this.#tables.get(id)?.offers?.length);
    for (const [id, table] of tables) put(this.#tables, id, table && { ...table, unsaved: [] });
    for (const [id] of tables) this.unreadable.delete(id);
    for (const [id, device] of devices) put(this.#devices, id, device);
    for (const [id, person] of people) put(this.#people, id, person);
    this.#settings = settings ?? this.#settings;
    const someoneChanged = !household.showsAllOf(this.#household);
    this.#household = household;
    if (people.length > 0) {
      for (const [id, table] of this.#tables) this.#tables.set(id, household.renamedAt(table));
      for (const [id, table] of this.#setAside) this.#setAside.set(id, household.renamedAt(table));
    }
    return {
      tables: new Set(tables.map(([id]) => id)),
      progress: new Set(progress),
      devices: new Set(devices.map(([id]) => id)),
      house: settings !== undefined || someoneChanged || requestsChanged || offersChanged,
      people: people.length > 0,
      topics,
    };
  }

  /** The store's games, people and settings have been replaced, at this uptime. */
  reload(uptime: number): void {
    this.#settings = this.#store.settings() ?? this.#settings;
    for (const forgotten of [this.#tables, this.#setAside, this.#people, this.unreadable]) forgotten.clear();
    for (const person of this.#store.people()) this.#people.set(person.id, person);
    this.#household = new Household(this.people());
    for (const of of ['tables', 'people'] as const)
      this.#lastId[of] = Math.max(this.#lastId[of], this.#store.lastId(of));
    this.#loadCurrent(uptime);
  }

  /** Lets go of old finished tables and, past the limit, of the longest idle unfinished ones, save those in use. */
  evict(isInUse: (table: Table) => boolean): void {
    const tables = this.tables();
    const listed = new Set(tables.map(({ id }) => id));
    for (const [id, table] of this.#tables) if (!listed.has(id) && !isInUse(table)) this.#tables.delete(id);

    const unfinished = tables.filter((table) => statusOf(table) !== 'ended');
    const surplus = unfinished.length - LIMITS.openTables;
    if (surplus <= 0) return;
    const idle = unfinished.filter((table) => isAtRest(table) && !isInUse(table));
    for (const table of idle.slice(-surplus)) this.#putAside(table);
  }

  #putAside(table: Table): void {
    this.#setAside.set(table.id, setAside(table));
    this.#tables.delete(table.id);
  }

  #loadCurrent(uptime: number): void {
    let unfinished = 0;
    for (const id of this.#store.currentTables(RECENT_TABLES)) {
      const table = this.#load(id, uptime);
      if (table && statusOf(table) !== 'ended' && ++unfinished > LIMITS.openTables && isAtRest(table))
        this.#putAside(table);
    }
  }

  /** A clock that was running when its table was set aside has run on since. */
  #load(id: TableId, clockReadAt = this.#setAside.get(id)?.clockReadAt ?? 0): Table | undefined {
    if (this.unreadable.has(id)) return undefined;
    this.#setAside.delete(id);
    try {
      const record = this.#store.record(id);
      const table = record && loadTable(record, this.#store.events(id, record.eventCount));
      if (table) this.#tables.set(id, this.#household.renamedAt({ ...table, clockReadAt }));
    } catch {
      // One damaged game must not keep the rest from opening. The owner's lobby names it.
      this.unreadable.add(id);
    }
    return this.#tables.get(id);
  }
}

function overlaid<Key, Value>(base: ReadonlyMap<Key, Value>, overlay: Overlay<Key, Value>): Value[] {
  return [...new Map([...base, ...overlay]).values()].filter((value) => value !== null);
}

function put<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | null): void {
  if (value === null) map.delete(key);
  else map.set(key, value);
}

/** What people are asked about a table, wherever they are looking. */
function requestsAt(table: Table | null | undefined): string {
  return JSON.stringify([table?.claims ?? [], table?.vote ?? null]);
}

/** Whether a change is only one player's progress, and so may be shown to the others a moment late. */
function isOnlyProgress(before: Table | undefined, after: Table | null): boolean {
  if (!before?.live || !after?.live) return false;
  if (minutePlayed(before) !== minutePlayed(after)) return false;
  const keys = Object.keys(after) as (keyof Table)[];
  if (keys.some((key) => before[key] !== after[key] && !BOOKKEEPING.includes(key))) return false;
  return gameOf(after).isOnlyProgress?.(before.live.state, after.live.state) ?? false;
}
