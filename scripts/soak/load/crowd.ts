import type { Links } from '../../../e2e/harness/cli.ts';
import { SocketClient } from '../../../e2e/harness/clients.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Reply } from '../../../shared/protocol/views.ts';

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
  readonly #pages: SocketClient[] = [];
  readonly #heartbeats: NodeJS.Timeout[] = [];
  #fail!: (error: unknown) => void;

  constructor(links: Links) {
    this.#links = links;
    this.failure = new Promise((_, reject) => (this.#fail = reject));
  }

  async arrive(as: 'guest' | 'owner' = 'guest'): Promise<SocketClient> {
    const link = as === 'owner' ? this.#links.ownerUrl : this.#links.joinUrl;
    const page = await SocketClient.join(link, `Player ${this.#pages.length + 1}`);
    page.socket!.on('message', (data: Buffer) => {
      this.tally.bytes += data.length;
      page.protocol.received.length = 0;
    });
    page.socket!.on(
      'close',
      () => this.isLeaving || this.#fail(new Error(`Hung up on: ${page.protocol.disconnectReason}`)),
    );
    this.#pages.push(page);
    this.#heartbeats.push(setInterval(() => page.socket?.send('{"type":"ping"}'), LIMITS.pingEveryMs));
    return page;
  }

  async move(page: SocketClient, command: Command): Promise<Reply> {
    const sent = performance.now();
    const reply = await page.send(command);
    this.tally.waits.push(performance.now() - sent);
    if (reply.refusal) this.tally.refused++;
    page.protocol.replies.delete(reply.number);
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
    for (const page of this.#pages) page.drop();
  }
}

function emptyTally(): Tally {
  return { waits: [], refused: 0, games: 0, bytes: 0 };
}
