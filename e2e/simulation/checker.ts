import { Household } from '../../electron/host/state/household.ts';
import type { Connection } from '../../electron/host/sessions/session.ts';
import type { Store } from '../../electron/host/store/store.ts';
import { gameOf, loadTable, type Table } from '../../electron/host/tables/table.ts';
import type { Actor, Context, Viewer } from '../../shared/core/game.ts';
import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import { parseHostMessage } from '../../shared/protocol/host-messages.ts';
import type { Ack, Reply, TableId, TableView, View } from '../../shared/protocol/views.ts';
import { OWNER_SECRET, type TestHouse } from '../harness/test-house.ts';
import type { Observer, SimulatedClient } from './client.ts';
import { ConsentChecker } from './consent.ts';
import { DRIVERS } from './games/drivers.ts';
import { differenceOf, ensure, InvariantError } from './invariants.ts';

/** Checks the invariants. It looks at every view as it leaves, and at the whole house after each step. */
export class Checker implements Observer {
  readonly commands = new CommandChecker();
  readonly tables: TableChecker;
  readonly #consent: ConsentChecker;
  readonly #home: TestHouse;

  constructor(home: TestHouse, clients: readonly SimulatedClient[], note: (reached: string) => void) {
    this.#home = home;
    this.#consent = new ConsentChecker((device) => clients.some((client) => client.isOpenAs(device)), note);
    this.tables = new TableChecker(home, note);
    this.follow();
  }

  /** To be called each time that the house is opened. */
  follow(): void {
    this.commands.follow(this.#home.store);
    this.#consent.follow(this.#home.store);
    this.tables.follow();
  }

  toHouse(client: SimulatedClient, message: ClientMessage): ClientMessage {
    const tagged = this.#consent.tagged(() => client.view?.house.you.id, message);
    return this.commands.tagged(client.protocol.outbox.stream, tagged);
  }

  /** The house catches whatever this throws, and lists it among its errors. */
  fromHouse({ name, protocol }: SimulatedClient, { ack, house, lobby, table }: View, text: string): void {
    this.commands.checkAck(protocol.outbox.stream, ack);
    ensure(
      house.you.owner || !(lobby?.owner ?? house.devices),
      'secrets',
      () => `${name} was shown the owner's part of the lobby.`,
    );
    if (!table?.game) return;

    const { viewer, hint } = table;
    const truth = this.#home.house.table(table.id)!;
    const isEntitled = viewer === null ? hint === null : truth.seats[viewer]?.device === house.you.id;
    ensure(isEntitled, 'secrets', () => `${name} was shown seat ${viewer} of table ${table.id}.`);
    const allowed = this.tables.allowedView(truth, viewer);
    ensure(text.includes(allowed), 'secrets', () => `${name} saw game${differenceOf(table.game, JSON.parse(allowed))}`);
  }

  checkHouse(tables: Iterable<number>): void {
    const [error] = this.#home.errors;
    if (error instanceof InvariantError) throw error;
    ensure(!error, 'sound', () => String(error instanceof Error ? error.stack : error));
    this.commands.check();
    this.#consent.check();
    for (const id of tables) this.tables.check(this.#home.house.table(id)!);
  }

  /** The house must have processed all that it has received. */
  checkClient(client: SimulatedClient): void {
    const { name, protocol, view, viewText } = client;
    if (!isAtRest(client)) return;
    ensure(protocol.outbox.waiting.length === 0, 'converge', () => `${name} waits for an answer that is not coming.`);
    const wanted = protocol.watching.at === 'table' ? protocol.watching.table : null;
    ensure(view?.watching === wanted, 'converge', () => `${name} is not shown table ${wanted}.`);
    const truth = view?.table && this.#home.house.table(view.table.id);
    if (!truth?.live) return;
    const isCurrent = viewText.includes(this.tables.allowedView(truth, view!.table!.viewer));
    ensure(isCurrent, 'converge', () => `${name} is left with an old view of table ${truth.id}.`);
  }

  /** Opens the same client in another tab, which must show the same, and nothing that the protocol does not name. */
  checkAgainstFreshClient(client: SimulatedClient): void {
    if (!isAtRest(client)) return;
    const { house } = this.#home;
    let text = '';
    const connection: Connection = {
      address: '',
      send: () => {},
      sendView: (view) => (text = view),
      disconnect: () => {},
    };
    house.connect(connection, { ...client.protocol.hello(), stream: 'another-tab', seen: 0 });
    this.#home.settle();
    house.disconnect(connection);
    this.#home.settle();

    const fresh = JSON.parse(text) as View;
    const difference = differenceOf(withoutTimes(client.view!), withoutTimes(fresh));
    ensure(!difference, 'converge', () => `${client.name}, against a fresh client, at view${difference}`);

    const keys = [OWNER_SECRET, ...this.#home.store.devices().map(({ tokenHash }) => tokenHash)];
    ensure(!keys.some((key) => text.includes(key)), 'secrets', () => `${client.name} was shown a key to the house.`);
    // The shapes by which another house's views are read drop every field that they do not know.
    const unknown = !fresh.house.you.owner && differenceOf(fresh, parseHostMessage(fresh));
    ensure(!unknown, 'secrets', () => `${client.name} was sent what the protocol does not name, at view${unknown}`);
  }
}

function isAtRest({ isQuiet, view }: SimulatedClient): boolean {
  return isQuiet && !view?.house.cannotSave;
}

/** Without what may rightly differ: the clock, and the order of tables that were played in the same minute. */
function withoutTimes({ ack, table, lobby, display, ...view }: View): object {
  const tables = lobby?.tables.toSorted((a, b) => a.id - b.id);
  const untimed = (shown: TableView): object => ({ ...shown, clock: shown.clock.running });
  const pictured = display?.pictured.map(untimed);
  return { ...view, lobby: { ...lobby, tables }, display: { ...display, pictured }, table: table && untimed(table) };
}

interface Delivery {
  readonly stream: string;
  readonly number: number;
}

/**
 * Counts the runs of each command without trusting the house's own numbers. A command is handed over with a getter
 * on its `type`, which nothing reads but to run it. The run counts once the store has committed.
 */
class CommandChecker {
  readonly #drafted = new Set<Delivery>();
  readonly #unchecked: Delivery[] = [];
  readonly #lastRun = new Map<string, number>();
  readonly #replies = new Map<string, Reply>();

  /** To be called each time that the house is opened. */
  follow(store: Store): void {
    const commit = store.commit.bind(store);
    this.#drafted.clear();
    store.commit = (writes) => {
      const drafted = [...this.#drafted];
      this.#drafted.clear();
      commit(writes);
      this.#unchecked.push(...drafted);
      for (const { id, ack } of writes.streams ?? []) {
        for (const reply of ack.replies) this.#replies.set(`${id} ${reply.number}`, reply);
      }
    };
  }

  tagged(stream: string, message: ClientMessage): ClientMessage {
    if (message.type !== 'command') return message;
    const delivery = { stream, number: message.number };
    const { type } = message.command as { type: string };
    const get = (): string => (this.#drafted.add(delivery), type);
    Object.defineProperty(message.command, 'type', { get });
    return message;
  }

  /** Throws if what has been committed since the last look was out of turn. */
  check(): void {
    for (const { stream, number } of this.#unchecked.splice(0)) {
      const last = this.#lastRun.get(stream) ?? 0;
      ensure(number === last + 1, 'once', () => `Command ${number} ran after command ${last}.`);
      this.#lastRun.set(stream, number);
    }
  }

  checkAck(stream: string, { last }: Ack): void {
    this.check();
    const run = this.#lastRun.get(stream) ?? 0;
    ensure(last <= run, 'once', () => `The house acknowledged ${last} commands, having saved ${run}.`);
  }

  /** A client must be given the very answer that was saved, however many connections later. */
  checkReply(stream: string, reply: Reply): void {
    const key = `${stream} ${reply.number}`;
    const difference = differenceOf(reply, this.#replies.get(key) ?? { number: reply.number });
    ensure(!difference, 'once', () => `The reply that was heard, against the one that was saved${difference}`);
    this.#replies.delete(key);
  }
}

/** More than four players need to pass twice, and to sit out the turns that they owe. */
const MAX_STEPS_TO_END = 60;

/** One game as it was last looked at. */
interface Snapshot {
  readonly live: unknown;
  /** What the rows in the store add up to. */
  readonly replayed: unknown;
  readonly eventCount: number;
  readonly allowed: Map<Viewer, string>;
}

/** Checks each game whenever it has changed. */
export class TableChecker {
  readonly #home: TestHouse;
  readonly #note: (reached: string) => void;
  readonly #snapshots = new Map<TableId, Snapshot>();
  #eventsFrom!: (table: TableId, first: number) => { type: string }[];

  constructor(home: TestHouse, note: (reached: string) => void) {
    this.#home = home;
    this.#note = note;
  }

  /** To be called each time that the house is opened. */
  follow(): void {
    const query = 'SELECT json FROM events WHERE table_id = ? AND number >= ? ORDER BY number';
    const rows = this.#home.database.prepare(query);
    this.#eventsFrom = (...values) => rows.all(...values).map(({ json }) => JSON.parse(json));
  }

  check(table: Table): Snapshot | undefined {
    const earlier = this.#snapshots.get(table.id);
    if (!table.live || table.live.state === earlier?.live) return earlier;
    const { state } = table.live;
    const game = gameOf(table);

    const events = this.#eventsFrom(table.id, earlier?.eventCount ?? 0);
    const before = earlier ? earlier.replayed : game.initial(this.#home.store.table(table.id)!.record.setup);
    const replayed = events.reduce((so, event) => game.apply(so, event), before);
    const difference = differenceOf(state, replayed, earlier?.live, earlier?.replayed);
    ensure(!difference, 'replay', () => `Table ${table.id}, live against stored, at state${difference}`);
    for (const event of events) this.#note(`${table.kind}: ${nameOf(event)}`);

    const misplaced = DRIVERS[table.kind].tileError(state);
    ensure(!misplaced, 'tiles', () => `Table ${table.id}. ${misplaced}`);
    ensure(canEnd(table), 'end', () => `Table ${table.id} cannot be played to an end from ${JSON.stringify(state)}`);

    const snapshot = { live: state, replayed, eventCount: table.eventCount, allowed: new Map() };
    this.#snapshots.set(table.id, snapshot);
    return snapshot;
  }

  /** The game's view as JSON, made from a state that has lost everything that the viewer may not know. */
  allowedView(table: Table, viewer: Viewer): string {
    const { live, allowed } = this.check(table)!;
    if (!allowed.has(viewer)) {
      allowed.set(viewer, JSON.stringify(gameOf(table).view(DRIVERS[table.kind].redact(live, viewer), viewer)));
    }
    return allowed.get(viewer)!;
  }

  /** The whole table, opened from the store as a restart would open it. */
  checkReopened({ clockReadAt, ...table }: Table): void {
    const { record, events } = this.#home.store.table(table.id)!;
    const { clockReadAt: _, ...reopened } = new Household(this.#home.store.people()).renamedAt(
      loadTable(record, events),
    );
    const difference = differenceOf(table, reopened);
    ensure(!difference, 'replay', () => `Table ${table.id}, live against reopened, at table${difference}`);
  }
}

function nameOf(event: { type: string; ending?: string | { how: string }; why?: string }): string {
  const detail = typeof event.ending === 'object' ? event.ending.how : (event.ending ?? event.why);
  return detail ? `${event.type} (${detail})` : event.type;
}

/** Plays a copy of the game out by the rules alone. */
function canEnd(table: Table): boolean {
  const game = gameOf(table);
  let { state, summary } = table.live!;
  let now = table.clock;

  for (let steps = 0; steps < MAX_STEPS_TO_END && !summary.standings; steps++) {
    const seat = summary.toAct[0] ?? 0;
    const action = DRIVERS[table.kind].finishingMove(game.view(state, null), seat);
    const due = action ? undefined : game.due(state);
    if (!action && !due) return false;
    now = Math.max(now, due?.at ?? 0);
    const actor: Actor = action ? { kind: 'seat', seat } : { kind: 'host' };
    const context: Context = { now, random: () => 0, isWord: () => true };
    const decision = game.decide(state, actor, (action ?? due)!.command, context);
    if (!decision.ok) return false;
    state = decision.value.reduce((before, event) => game.apply(before, event), state);
    summary = game.summary(state);
  }
  return summary.standings !== null;
}
