import { EventEmitter, once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import type { Kind } from '../../../shared/games.ts';
import type { Watching } from '../../../shared/protocol/client-messages.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { HostMessage } from '../../../shared/protocol/host-messages.ts';
import type { Reply, TableId, View } from '../../../shared/protocol/views.ts';
import { ProtocolState } from './client.ts';

/** An open socket to the host at any of its links. Nothing has been said on it. */
export async function openSocket(link: string, options?: ClientOptions): Promise<WebSocket> {
  const socket = new WebSocket(`ws://${new URL(link).host}/ws`, options);
  await once(socket, 'open');
  return socket;
}

/** A page on a real WebSocket. It can be dropped and connected again, and resends its outbox as a browser would. */
export class SocketClient {
  readonly protocol: ProtocolState;
  socket: WebSocket | undefined;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #open: typeof openSocket;
  #link: string;

  /** `link` is the host's `joinUrl` or `ownerUrl`. */
  constructor(link: string, open = openSocket) {
    const fragment = new URLSearchParams(new URL(link).hash.slice(1));
    const keys = { code: fragment.get('code') ?? undefined, ownerSecret: fragment.get('owner') ?? undefined };
    this.#link = link;
    this.#open = open;
    this.protocol = new ProtocolState(keys, (message) => this.socket?.send(JSON.stringify(message)));
  }

  static async join(link: string, name: string, open = openSocket): Promise<SocketClient> {
    const page = new SocketClient(link, open);
    await page.connect();
    await page.must({ type: 'rename', name });
    return page;
  }

  get view(): View {
    return this.protocol.view;
  }

  /** Waits for the first view. A restarted host may have another link. */
  async connect(link = this.#link): Promise<void> {
    this.drop();
    this.#link = link;
    const socket = await this.#open(link);
    const ifCurrent = (change: () => void): void => {
      if (this.socket !== socket) return;
      change();
      this.#changes.emit('news');
    };
    socket.on('message', (data) => ifCurrent(() => this.protocol.receive(JSON.parse(String(data)))));
    socket.on('close', () => ifCurrent(() => this.drop()));
    socket.on('error', () => ifCurrent(() => this.drop()));
    this.socket = socket;
    socket.send(JSON.stringify(this.protocol.hello()));
    await this.#next('view');
  }

  /** With no goodbye. */
  drop(): void {
    this.socket?.terminate();
    this.socket = undefined;
    this.protocol.disconnected();
    this.#changes.emit('news');
  }

  /** Throws if the socket closes first. */
  async until(isSo: () => unknown): Promise<void> {
    while (!isSo()) {
      if (!this.socket)
        throw new Error(`The socket is closed (${this.protocol.disconnectReason ?? 'no reason given'})`);
      await once(this.#changes, 'news');
    }
  }

  async send(command: Command): Promise<Reply> {
    const number = this.protocol.post(command);
    await this.until(() => this.protocol.replies.has(number));
    return this.protocol.replies.get(number)!;
  }

  /** For a command that must succeed. */
  async must(command: Command): Promise<Reply> {
    const reply = await this.send(command);
    if (reply.refusal) throw new Error(`${command.type}: ${reply.refusal.code}`);
    return reply;
  }

  async watch(watching: Watching): Promise<void> {
    this.protocol.watch(watching);
    await this.until(() => this.view.watching === (watching.at === 'table' ? watching.table : null));
  }

  /** Waits until all that the host has already sent is here. */
  async catchUp(): Promise<void> {
    this.socket?.send(JSON.stringify({ type: 'ping' }));
    await this.#next('pong');
  }

  #next(type: HostMessage['type']): Promise<void> {
    const before = this.protocol.received.length;
    return this.until(() => this.protocol.received.slice(before).some((message) => message.type === type));
  }
}

/** The pages sit in this order, then a computer of each level, and each page is shown the game once it has started. */
export async function startTable(
  pages: readonly SocketClient[],
  kind: Kind,
  options?: unknown,
  levels: readonly string[] = [],
): Promise<TableId> {
  const [first, ...others] = pages;
  const table = (await first!.must({ type: 'open-table', kind, options })).table!;
  for (const page of others) await page.must({ type: 'sit', table, name: page.view.house.you.name });
  for (const level of levels) await first!.must({ type: 'seat-computer', table, level });
  for (const page of pages) await page.watch({ at: 'table', table });
  await first!.must({ type: 'start', table });
  for (const page of pages) await page.until(() => page.view.table?.game);
  return table;
}
