import type { Links } from '../../../electron/cli/testing/built-cli.ts';
import { luckOf, type Luck } from '../../../electron/host/testing/simulation/luck.ts';
import { keepHouse } from '../../../electron/host/testing/simulation/owner.ts';
import { party } from '../../../electron/host/testing/simulation/party.ts';
import type { Awaited, Handset, Venue } from '../../../electron/host/testing/simulation/venue.ts';
import { SocketPage } from '../../../electron/host/testing/socket-page.ts';
import { range } from '../../../shared/core/lists.ts';
import type { Kind } from '../../../shared/games.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { TableId, TableView, View } from '../../../shared/protocol/views.ts';

const PARTIES = 4;
/** A computer keeps a person's pace and thinks afresh after every kill, so people walk away from its games in the end. */
const ROUNDS_WITH_COMPUTERS = 1000;

/** A page on a real socket that, like a browser's, keeps trying until the host is back. */
export class Guest implements Handset {
  readonly name: string;
  readonly page: SocketPage;
  view: View | undefined;
  #isConnecting = false;

  constructor(link: string, name: string) {
    this.name = name;
    this.page = new SocketPage(link);
  }

  get client() {
    return this.page.client;
  }

  /** Takes in what has come, and reconnects if it must. */
  attend(): void {
    this.view = this.client.heard.findLast((message) => message.type === 'view') ?? this.view;
    if (this.#isConnecting) return;
    this.client.heard.length = 0;
    if (this.page.socket) return;
    this.#isConnecting = true;
    const done = () => (this.#isConnecting = false);
    this.page.connect().then(done, done);
  }
}

/** The simulation's people, at a real host: several tables of every kind, one game after another. */
export class Crowd implements Venue {
  readonly luck: Luck;
  /** A game's longest deadline takes several of the host's long lives. */
  readonly mostRoundsWaiting = 4000;
  readonly guests = new Set<Guest>();
  /** The kind of each game that has been finished. */
  readonly games: Kind[] = [];
  commands = 0;
  readonly #link: string;
  readonly #parties = range(PARTIES).map(() => party(this, Infinity));
  readonly #owner: Guest;
  readonly #beganIn = new Map<TableId, number>();
  #arrivals = 0;
  #round = 0;

  constructor({ joinUrl, ownerUrl }: Links, seed: number) {
    this.#link = joinUrl;
    this.luck = luckOf(seed);
    this.#owner = new Guest(ownerUrl, 'Owner');
    this.guests.add(this.#owner);
  }

  playRound(): void {
    this.#round++;
    for (const guest of this.guests) guest.attend();
    for (const script of this.#parties) script.next();
    keepHouse(this, this.#owner);
  }

  newPhone(name = `Player ${++this.#arrivals}`): Guest {
    const guest = new Guest(this.#link, name);
    this.guests.add(guest);
    return guest;
  }

  putAway(guest: Guest): void {
    this.guests.delete(guest);
    guest.page.drop();
  }

  post({ client }: Handset, command: Command): Awaited {
    const number = client.post(command);
    this.commands++;
    return {
      get heard() {
        return client.replies.get(number);
      },
    };
  }

  hasEnded(id: TableId): boolean {
    const hasComputers = this.#viewsOf(id).some(({ seats }) => seats.some(({ computer }) => computer !== null));
    return (
      this.#finalViewOf(id) !== undefined ||
      (hasComputers && this.#round > this.#beganIn.get(id)! + ROUNDS_WITH_COMPUTERS)
    );
  }

  note(): void {}

  began(id: TableId): void {
    this.#beganIn.set(id, this.#round);
  }

  finished(id: TableId): void {
    const table = this.#finalViewOf(id);
    if (table) this.games.push(table.kind);
  }

  #viewsOf(id: TableId): TableView[] {
    return [...this.guests].flatMap(({ view }) => (view?.table?.id === id ? view.table : []));
  }

  #finalViewOf(id: TableId): TableView | undefined {
    return this.#viewsOf(id).find(({ status }) => status === 'ended');
  }
}
