import { setTimeout as wait } from 'node:timers/promises';
import { builtInList, usageOf } from '../../electron/host/words/lists.ts';
import { tilesOf } from '../../shared/bananagrams/layout.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { itemAt } from '../../shared/base/lists.ts';
import type { Random } from '../../shared/base/random.ts';
import { scrabbleBot } from '../../shared/bots/scrabble/bot.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Reply } from '../../shared/protocol/views.ts';
import { lexiconOf } from '../../shared/words/lexicon.ts';
import { act, bananagramsOn, layOut } from '../harness/bananagrams-moves.ts';
import type { Links } from '../harness/cli.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { classic, scrabbleOn } from '../harness/scrabble-moves.ts';

export interface Tally {
  /** From each move to its acknowledgement, in milliseconds. */
  readonly waits: number[];
  refused: number;
  games: number;
  bytes: number;
}

/** Everyone at the house, on real sockets, and what they find. */
export class LoadClients {
  tally = emptyTally();
  isLeaving = false;
  /** Rejects if anything that goes on in the background fails, such as a socket. */
  readonly failure: Promise<never>;

  readonly #links: Links;
  readonly #clients: SocketClient[] = [];
  readonly #heartbeats: NodeJS.Timeout[] = [];
  #fail!: (error: unknown) => void;

  constructor(links: Links) {
    this.#links = links;
    this.failure = new Promise((_, reject) => (this.#fail = reject));
  }

  async arrive(as: 'guest' | 'owner' = 'guest'): Promise<SocketClient> {
    const link = as === 'owner' ? this.#links.ownerUrl : this.#links.joinUrl;
    const client = await SocketClient.join(link, `Player ${this.#clients.length + 1}`);
    client.socket!.on('message', (data: Buffer) => {
      this.tally.bytes += data.length;
      client.protocol.received.length = 0;
    });
    client.socket!.on(
      'close',
      () => this.isLeaving || this.#fail(new Error(`Disconnected: ${client.protocol.disconnectReason}`)),
    );
    this.#clients.push(client);
    this.#heartbeats.push(setInterval(() => client.socket?.send('{"type":"ping"}'), LIMITS.pingEveryMs));
    return client;
  }

  async move(client: SocketClient, command: Command): Promise<Reply> {
    const sent = performance.now();
    const reply = await client.send(command);
    this.tally.waits.push(performance.now() - sent);
    if (reply.refusal) this.tally.refused++;
    client.protocol.replies.delete(reply.number);
    return reply;
  }

  meanwhile(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.isLeaving || this.#fail(error));
  }

  /** Forgets what has been found so far. */
  startCounting(): void {
    this.tally = emptyTally();
  }

  leave(): void {
    this.isLeaving = true;
    for (const heartbeat of this.#heartbeats) clearInterval(heartbeat);
    for (const client of this.#clients) client.drop();
  }
}

function emptyTally(): Tally {
  return { waits: [], refused: 0, games: 0, bytes: 0 };
}

const MOVE_EVERY_MS = 500;
const SCRABBLE_TURN_MS = 2_000;
/** A table's calls come between one and two times this apart, so a game of eight lasts about two minutes. */
const CALL_AFTER_MS = 10_000;

const LEXICON = lexiconOf(builtInList('english'), usageOf('english'));
LEXICON.vocabulary(null);

type Game = (group: LoadClients, clients: readonly SocketClient[], random: Random) => Promise<void>;

const GAMES = {
  bananagrams: { options: DEFAULT_OPTIONS, play: playBananagrams },
  scrabble: { options: classic({ kind: 'game', minutes: 25 }), play: playScrabble },
} satisfies Record<string, { options: unknown; play: Game }>;

export interface Seating {
  readonly kind: keyof typeof GAMES;
  readonly players: number;
}

/** Returns once the first game has started. The table then plays game after game until the clients leave. */
export async function seat(group: LoadClients, { kind, players }: Seating, random: Random): Promise<void> {
  const clients: SocketClient[] = [];
  while (clients.length < players) clients.push(await group.arrive());
  await startTable(clients, kind, GAMES[kind].options);

  async function playOn(): Promise<void> {
    for (
      await GAMES[kind].play(group, clients, random);
      !group.isLeaving;
      await GAMES[kind].play(group, clients, random)
    ) {
      group.tally.games++;
      await rematch(clients);
    }
  }
  group.meanwhile(playOn());
}

async function rematch(clients: readonly SocketClient[]): Promise<void> {
  const first = itemAt(clients, 0);
  const table = (await first.must({ type: 'rematch', table: first.view.table!.id })).table!;
  for (const client of clients) await client.watch({ at: 'table', table });
  await first.must({ type: 'start', table });
  for (const client of clients) await client.until(() => client.view.table?.game);
}

function isOver(group: LoadClients, { view }: SocketClient): boolean {
  return group.isLeaving || view.table!.status === 'ended';
}

/** Each player keeps to the beat whether or not the host has answered, so a stall is felt by every move made in it. */
async function playBananagrams(group: LoadClients, clients: readonly SocketClient[], random: Random): Promise<void> {
  const nextCallAt = (): number => performance.now() + CALL_AFTER_MS + random(CALL_AFTER_MS);
  let callAt = nextCallAt();

  async function step(client: SocketClient): Promise<unknown> {
    const { layout, nextCall, peels } = bananagramsOn(client);
    const send = (command: object) => group.move(client, act(client, command));
    if (layout!.hand.length > 0 || performance.now() < callAt) return send(layOrLift(client, random));
    const grid = nextCall === 'bananas' ? layOut(client) : undefined;
    if (nextCall === 'bananas' && !grid) return send(layOrLift(client, random));
    callAt = nextCallAt();
    return grid ? Promise.all([send(grid), send({ type: 'bananas' })]) : send({ type: 'peel', peels });
  }

  await Promise.all(
    clients.map(async (client) => {
      for (let beat = performance.now() + random(MOVE_EVERY_MS); ; beat += MOVE_EVERY_MS) {
        await wait(beat - performance.now());
        if (isOver(group, client)) return;
        if (bananagramsOn(client).phase === 'playing') group.meanwhile(step(client));
      }
    }),
  );
}

/** Into one long row, or back to the hand. Either changes a count that all the table sees: the costliest move. */
function layOrLift(client: SocketClient, random: Random): object {
  const layout = bananagramsOn(client).layout!;
  const { hand, grid } = layout;
  const lifts = hand.length === 0 || (grid.length > 0 && random(5) === 0);
  const { id } = lifts ? itemAt(grid, random(grid.length)) : itemAt(hand, 0);
  const col = tilesOf(layout).filter((tile) => tile.id < id).length;
  return { type: 'move', tiles: [{ tile: id, to: lifts ? null : { row: 0, col } }] };
}

async function playScrabble(group: LoadClients, clients: readonly SocketClient[], random: Random): Promise<void> {
  for (
    await wait(random(SCRABBLE_TURN_MS));
    !clients.some((client) => isOver(group, client));
    await wait(SCRABBLE_TURN_MS)
  ) {
    const seat = itemAt(scrabbleOn(itemAt(clients, 0)).toAct, 0);
    const client = itemAt(clients, seat);
    const situation = { view: scrabbleOn(client), seat, level: 'greedy', people: [] };
    const [step] = scrabbleBot.plan(situation, { lexicon: LEXICON, random, elapsed: () => 0 });
    if (step?.command) await group.move(client, act(client, step.command));
  }
}
