import { parseHostMessage } from '../../../../shared/protocol/foreign.ts';
import type { ClientMessage } from '../../../../shared/protocol/page-messages.ts';
import type { View } from '../../../../shared/protocol/views.ts';
import type { Connection } from '../../house/visitor.ts';
import { OWNER_SECRET, type TestHouse } from '../test-house.ts';
import { CommandWatch } from './command-watch.ts';
import { differenceOf } from './difference.ts';
import type { Phone, Tap } from './phone.ts';
import { Broken, insist } from './promises.ts';
import { TableWatch } from './table-watch.ts';

/** Holds the house to its promises. It looks at every view as it leaves, and at the whole house after each step. */
export class Auditor implements Tap {
  readonly commands = new CommandWatch();
  readonly tables: TableWatch;
  readonly #home: TestHouse;

  constructor(home: TestHouse, note: (reached: string) => void) {
    this.#home = home;
    this.tables = new TableWatch(home, note);
    this.follow();
  }

  /** To be called each time that the house is opened. */
  follow(): void {
    this.commands.follow(this.#home.store);
    this.tables.follow();
  }

  toHouse(phone: Phone, message: ClientMessage): ClientMessage {
    return this.commands.tagged(phone.client.outbox.stream, message);
  }

  /** The house catches whatever this throws, and lists it among its faults. */
  fromHouse({ name, client }: Phone, { ack, house, lobby, table }: View, text: string): void {
    this.commands.checkAck(client.outbox.stream, ack);
    insist(house.you.owner || !lobby?.owner, 'secrets', () => `${name} was shown the owner's part of the lobby.`);
    if (!table?.game) return;

    const { viewer, hint } = table;
    const truth = this.#home.house.table(table.id)!;
    const isEntitled = viewer === null ? hint === null : truth.seats[viewer]?.device === house.you.id;
    insist(isEntitled, 'secrets', () => `${name} was shown seat ${viewer} of table ${table.id}.`);
    const allowed = this.tables.allowedView(truth, viewer);
    insist(text.includes(allowed), 'secrets', () => `${name} saw game${differenceOf(table.game, JSON.parse(allowed))}`);
  }

  checkHouse(tables: Iterable<number>): void {
    const [fault] = this.#home.faults;
    if (fault instanceof Broken) throw fault;
    insist(!fault, 'sound', () => String(fault instanceof Error ? fault.stack : fault));
    this.commands.check();
    for (const id of tables) this.tables.check(this.#home.house.table(id)!);
  }

  /** The house must have dealt with all that it has heard. */
  checkPage(phone: Phone): void {
    const { name, client, view, viewText } = phone;
    if (!isAtRest(phone)) return;
    insist(client.outbox.waiting.length === 0, 'converge', () => `${name} waits for an answer that is not coming.`);
    const wanted = client.watching.at === 'table' ? client.watching.table : null;
    insist(view?.watching === wanted, 'converge', () => `${name} is not shown table ${wanted}.`);
    const truth = view?.table && this.#home.house.table(view.table.id);
    if (!truth?.live) return;
    const isCurrent = viewText.includes(this.tables.allowedView(truth, view!.table!.viewer));
    insist(isCurrent, 'converge', () => `${name} is left with an old view of table ${truth.id}.`);
  }

  /** Opens the same page in another tab, which must show the same, and nothing that the protocol does not name. */
  checkAgainstFreshPage(phone: Phone): void {
    if (!isAtRest(phone)) return;
    const { house } = this.#home;
    let text = '';
    const line: Connection = { address: '', send: () => {}, sendView: (view) => (text = view), disconnect: () => {} };
    house.connect(line, { ...phone.client.hello(), stream: 'another-tab', seen: 0 });
    this.#home.settle();
    house.disconnect(line);
    this.#home.settle();

    const fresh = JSON.parse(text) as View;
    const difference = differenceOf(timeless(phone.view!), timeless(fresh));
    insist(!difference, 'converge', () => `${phone.name}, against a fresh page, at view${difference}`);

    const keys = [OWNER_SECRET, ...this.#home.store.devices().map(({ tokenHash }) => tokenHash)];
    insist(!keys.some((key) => text.includes(key)), 'secrets', () => `${phone.name} was shown a key to the house.`);
    // The shapes by which another house's views are read drop every field that they do not know.
    const unknown = !fresh.house.you.owner && differenceOf(fresh, parseHostMessage(fresh));
    insist(!unknown, 'secrets', () => `${phone.name} was sent what the protocol does not name, at view${unknown}`);
  }
}

function isAtRest({ isQuiet, view }: Phone): boolean {
  return isQuiet && !view?.house.cannotSave;
}

/** Without what may rightly differ: the clock, and the order of tables that were played in the same minute. */
function timeless({ ack, table, lobby, ...view }: View): object {
  const tables = lobby?.tables.toSorted((a, b) => a.id - b.id);
  return { ...view, lobby: { ...lobby, tables }, table: table && { ...table, clock: table.clock.running } };
}
