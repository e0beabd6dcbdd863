import { OWNER_SECRET, type TestHouse } from '../../../../e2e/harness/test-house.ts';
import type { ClientMessage } from '../../../../shared/protocol/client-messages.ts';
import { parseHostMessage } from '../../../../shared/protocol/host-messages.ts';
import type { View } from '../../../../shared/protocol/views.ts';
import type { Connection } from '../../sessions/session.ts';
import { CommandChecker } from './command-watch.ts';
import { differenceOf } from './difference.ts';
import type { Observer, SimulatedClient } from './phone.ts';
import { ensure, InvariantError } from './promises.ts';
import { TableChecker } from './table-watch.ts';

/** Holds the house to its promises. It looks at every view as it leaves, and at the whole house after each step. */
export class Checker implements Observer {
  readonly commands = new CommandChecker();
  readonly tables: TableChecker;
  readonly #home: TestHouse;

  constructor(home: TestHouse, note: (reached: string) => void) {
    this.#home = home;
    this.tables = new TableChecker(home, note);
    this.follow();
  }

  /** To be called each time that the house is opened. */
  follow(): void {
    this.commands.follow(this.#home.store);
    this.tables.follow();
  }

  toHouse(phone: SimulatedClient, message: ClientMessage): ClientMessage {
    return this.commands.tagged(phone.protocol.outbox.stream, message);
  }

  /** The house catches whatever this throws, and lists it among its faults. */
  fromHouse({ name, protocol: client }: SimulatedClient, { ack, house, lobby, table }: View, text: string): void {
    this.commands.checkAck(client.outbox.stream, ack);
    ensure(house.you.owner || !lobby?.owner, 'secrets', () => `${name} was shown the owner's part of the lobby.`);
    if (!table?.game) return;

    const { viewer, hint } = table;
    const truth = this.#home.house.table(table.id)!;
    const isEntitled = viewer === null ? hint === null : truth.seats[viewer]?.device === house.you.id;
    ensure(isEntitled, 'secrets', () => `${name} was shown seat ${viewer} of table ${table.id}.`);
    const allowed = this.tables.allowedView(truth, viewer);
    ensure(text.includes(allowed), 'secrets', () => `${name} saw game${differenceOf(table.game, JSON.parse(allowed))}`);
  }

  checkHouse(tables: Iterable<number>): void {
    const [fault] = this.#home.errors;
    if (fault instanceof InvariantError) throw fault;
    ensure(!fault, 'sound', () => String(fault instanceof Error ? fault.stack : fault));
    this.commands.check();
    for (const id of tables) this.tables.check(this.#home.house.table(id)!);
  }

  /** The house must have dealt with all that it has heard. */
  checkClient(phone: SimulatedClient): void {
    const { name, protocol: client, view, viewText } = phone;
    if (!isAtRest(phone)) return;
    ensure(client.outbox.waiting.length === 0, 'converge', () => `${name} waits for an answer that is not coming.`);
    const wanted = client.watching.at === 'table' ? client.watching.table : null;
    ensure(view?.watching === wanted, 'converge', () => `${name} is not shown table ${wanted}.`);
    const truth = view?.table && this.#home.house.table(view.table.id);
    if (!truth?.live) return;
    const isCurrent = viewText.includes(this.tables.allowedView(truth, view!.table!.viewer));
    ensure(isCurrent, 'converge', () => `${name} is left with an old view of table ${truth.id}.`);
  }

  /** Opens the same page in another tab, which must show the same, and nothing that the protocol does not name. */
  checkAgainstFreshClient(phone: SimulatedClient): void {
    if (!isAtRest(phone)) return;
    const { house } = this.#home;
    let text = '';
    const line: Connection = { address: '', send: () => {}, sendView: (view) => (text = view), disconnect: () => {} };
    house.connect(line, { ...phone.protocol.hello(), stream: 'another-tab', seen: 0 });
    this.#home.settle();
    house.disconnect(line);
    this.#home.settle();

    const fresh = JSON.parse(text) as View;
    const difference = differenceOf(withoutTimes(phone.view!), withoutTimes(fresh));
    ensure(!difference, 'converge', () => `${phone.name}, against a fresh page, at view${difference}`);

    const keys = [OWNER_SECRET, ...this.#home.store.devices().map(({ tokenHash }) => tokenHash)];
    ensure(!keys.some((key) => text.includes(key)), 'secrets', () => `${phone.name} was shown a key to the house.`);
    // The shapes by which another house's views are read drop every field that they do not know.
    const unknown = !fresh.house.you.owner && differenceOf(fresh, parseHostMessage(fresh));
    ensure(!unknown, 'secrets', () => `${phone.name} was sent what the protocol does not name, at view${unknown}`);
  }
}

function isAtRest({ isQuiet, view }: SimulatedClient): boolean {
  return isQuiet && !view?.house.cannotSave;
}

/** Without what may rightly differ: the clock, and the order of tables that were played in the same minute. */
function withoutTimes({ ack, table, lobby, ...view }: View): object {
  const tables = lobby?.tables.toSorted((a, b) => a.id - b.id);
  return { ...view, lobby: { ...lobby, tables }, table: table && { ...table, clock: table.clock.running } };
}
