import assert from 'node:assert/strict';
import { range } from '../../shared/base/lists.ts';
import type { Kind } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { TableId, TableView, View } from '../../shared/protocol/views.ts';
import type { Links } from '../harness/cli.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { seededRng, type Rng } from '../harness/rng.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';
import {
  actAsOwner,
  playGames,
  type Environment,
  type PendingReply,
  type PlayerClient,
} from '../simulation/players.ts';

const GROUPS = 4;
/** A computer keeps a person's pace and thinks afresh after every kill, so people walk away from its games in the end. */
const ROUNDS_WITH_COMPUTERS = 1000;

/** A client on a real socket that, like a browser's, keeps trying until the host is back. */
export class ReconnectingClient implements PlayerClient {
  readonly name: string;
  readonly client: SocketClient;
  view: View | undefined;
  #isConnecting = false;

  constructor(link: string, name: string) {
    this.name = name;
    this.client = new SocketClient(link);
  }

  get protocol() {
    return this.client.protocol;
  }

  /** Takes in what has come, and reconnects if it must. */
  poll(): void {
    this.view = this.protocol.received.findLast((message) => message.type === 'view') ?? this.view;
    if (this.#isConnecting) return;
    this.protocol.received.length = 0;
    if (this.client.socket) return;
    this.#isConnecting = true;
    const done = () => (this.#isConnecting = false);
    this.client.connect().then(done, done);
  }
}

/** The simulation's people, at a real host: several tables of every kind, one game after another. */
export class LivePlayers implements Environment {
  readonly rng: Rng;
  /** A game's longest deadline takes several of the host's long uptimes. */
  readonly mostRoundsWaiting = 4000;
  readonly guests = new Set<ReconnectingClient>();
  /** The kind of each game that has been finished. */
  readonly games: Kind[] = [];
  commands = 0;
  readonly #link: string;
  readonly #groups = range(GROUPS).map(() => playGames(this, Infinity));
  readonly #owner: ReconnectingClient;
  readonly #beganIn = new Map<TableId, number>();
  #arrivals = 0;
  #round = 0;

  constructor({ joinUrl, ownerUrl }: Links, seed: number) {
    this.#link = joinUrl;
    this.rng = seededRng(seed);
    this.#owner = new ReconnectingClient(ownerUrl, 'Owner');
    this.guests.add(this.#owner);
  }

  playRound(): void {
    this.#round++;
    for (const guest of this.guests) guest.poll();
    for (const script of this.#groups) script.next();
    actAsOwner(this, this.#owner);
  }

  newClient(name = `Player ${++this.#arrivals}`): ReconnectingClient {
    const guest = new ReconnectingClient(this.#link, name);
    this.guests.add(guest);
    return guest;
  }

  closeClient(guest: ReconnectingClient): void {
    this.guests.delete(guest);
    guest.client.drop();
  }

  post({ protocol }: PlayerClient, command: Command): PendingReply {
    const number = protocol.post(command);
    this.commands++;
    return {
      get reply() {
        return protocol.replies.get(number);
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

const MAX_UNANSWERED = 3;

/**
 * Most moves name their turn, so running one twice would do no harm and show nowhere. A request for a hint is counted
 * each time that it runs. This player asks without end, and gives a function that asks once more and checks the count.
 */
export async function startCounting(guest: ReconnectingClient): Promise<() => void> {
  const { client, protocol } = guest;
  await client.connect();
  await client.must({ type: 'rename', name: guest.name });
  const options = classic();
  await startTable([client], 'scrabble', { ...options, everySeat: { ...options.everySeat, hints: true } });
  const before = client.view.ack.last;

  return () => {
    assert.equal(
      scrabbleOn(client).hintsTaken[0],
      client.view.ack.last - before,
      'Hints counted, against hints acknowledged',
    );
    if (protocol.outbox.waiting.length < MAX_UNANSWERED) protocol.post(move(client, 'hint', { step: 1 }));
  };
}
