import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import type { House } from '../../electron/host/house/house.ts';
import type { Connection } from '../../electron/host/sessions/session.ts';
import type { Kind } from '../../shared/games.ts';
import type { ClientMessage, Hello, Watching } from '../../shared/protocol/client-messages.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { DisconnectReason, HostMessage } from '../../shared/protocol/host-messages.ts';
import { PROTOCOL_VERSION } from '../../shared/protocol/limits.ts';
import { applyAck, emptyOutbox, enqueue, messageFor } from '../../shared/protocol/outbox.ts';
import type { Reply, TableId, TableView, View } from '../../shared/protocol/views.ts';

export interface HasView {
  readonly view: View;
}

export type Keys = Pick<Hello, 'token' | 'code' | 'ownerSecret'>;

/** What a client stores and sends, over whatever carries its messages. It outlives any one connection. */
export class ProtocolState {
  keys: Keys;
  outbox = emptyOutbox(randomUUID());
  watching: Watching = { at: 'home' };
  disconnectReason: DisconnectReason | undefined;
  /** Every message so far. A long run may empty it. */
  readonly received: HostMessage[] = [];
  readonly replies = new Map<number, Reply>();
  readonly #send: (message: ClientMessage) => void;
  #view: View | undefined;
  #greeted = false;
  #welcomed = false;

  constructor(keys: Keys, send: (message: ClientMessage) => void) {
    this.keys = keys;
    this.#send = send;
  }

  get view(): View {
    if (!this.#view) throw new Error(`No view has come (${this.disconnectReason ?? 'still connected'})`);
    return this.#view;
  }

  /** The first message of a new connection. */
  hello(): Hello {
    this.disconnectReason = undefined;
    this.#greeted = true;
    const { stream, seen } = this.outbox;
    return { type: 'hello', protocol: PROTOCOL_VERSION, stream, seen, watching: this.watching, ...this.keys };
  }

  receive(message: HostMessage): void {
    this.received.push(message);
    if (message.type === 'bye') this.disconnectReason = message.reason;
    if (message.type === 'welcome') {
      this.#welcomed = true;
      if (message.token) this.keys = { token: message.token };
      // Without waiting to hear which have been run, so that the host must tell.
      for (const posted of this.outbox.waiting) this.#send(messageFor(this.outbox, posted));
    }
    if (message.type === 'view') {
      const { outbox, replies } = applyAck(this.outbox, message.ack);
      this.#view = message;
      this.outbox = outbox;
      for (const reply of replies) this.replies.set(reply.number, reply);
    }
  }

  disconnected(): void {
    this.#greeted = this.#welcomed = false;
  }

  /** Gives the command's number. With no connection, it waits in the outbox. */
  post(command: Command): number {
    const kept = enqueue(this.outbox, command);
    if (!kept) throw new Error('The outbox is full');
    this.outbox = kept.outbox;
    if (this.#welcomed) this.#send(messageFor(kept.outbox, kept.posted));
    return kept.posted.number;
  }

  watch(watching: Watching): void {
    this.watching = watching;
    if (this.#greeted) this.#send({ type: 'watch', watching });
  }
}

interface HouseRunner {
  readonly house: House;
  settle(): void;
}

/** A client that calls the house directly, with no socket and no delay. */
export class DirectClient {
  readonly protocol: ProtocolState;
  address = '192.168.1.20';
  /** While set, what the house sends is lost on the way. */
  dropsIncoming = false;
  /** Called at the very moment that the house sends something. */
  onMessage: (message: HostMessage) => void = () => undefined;
  readonly #home: HouseRunner;
  #current: { house: House; connection: Connection } | undefined;

  constructor(home: HouseRunner, keys: Keys) {
    this.#home = home;
    this.protocol = new ProtocolState(keys, (message) => this.sendRaw(message));
  }

  get view(): View {
    return this.protocol.view;
  }

  get table(): TableView {
    if (!this.view.table) throw new Error('The client shows no table');
    return this.view.table;
  }

  get id(): number {
    return this.view.house.you.id;
  }

  /** An older connection is left open, as when a phone loses its socket silently. Gives what the new one receives. */
  connect(changes: Partial<Hello> = {}): { received: HostMessage[] } {
    const { house } = this.#home;
    const received: HostMessage[] = [];
    const send = (message: HostMessage): void => {
      received.push(message);
      if (this.#current?.connection !== connection || this.dropsIncoming) return;
      this.onMessage(message);
      this.protocol.receive(message);
    };
    const connection: Connection = {
      address: this.address,
      send,
      sendView: (view) => send(JSON.parse(view)),
      disconnect: (reason) => {
        send({ type: 'bye', reason });
        if (this.#current?.connection === connection) this.loseConnection();
        house.disconnect(connection);
      },
    };
    this.loseConnection();
    this.#current = { house, connection };
    this.dropsIncoming = false;
    house.connect(connection, { ...this.protocol.hello(), ...changes });
    this.#home.settle();
    return { received };
  }

  /** The client loses its connection, and the house is not told. */
  loseConnection(): void {
    this.#current = undefined;
    this.protocol.disconnected();
  }

  drop(): void {
    this.#current?.house.disconnect(this.#current.connection);
    this.loseConnection();
    this.#home.settle();
  }

  /** A message, past the outbox. The house does not act on it until it settles. */
  sendRaw(message: ClientMessage): void {
    if (message.type !== 'hello')
      this.#current?.house.receive(this.#current.connection, JSON.parse(JSON.stringify(message)));
  }

  watch(watching: Watching): void {
    this.protocol.watch(watching);
    this.#home.settle();
  }

  /** Gives the reply, if one has come. */
  send(command: Command): Reply | undefined {
    const number = this.protocol.post(command);
    this.#home.settle();
    return this.protocol.replies.get(number);
  }

  /** For a command that must succeed. */
  must(command: Command): Reply {
    const reply = this.send(command);
    if (!reply || reply.refusal) throw new Error(`${command.type}: ${reply?.refusal?.code ?? 'no reply'}`);
    return reply;
  }

  refusalOf(command: Command): string | undefined {
    return this.send(command)?.refusal?.code;
  }
}

/** An open socket to the host at any of its links. Nothing has been sent on it. */
export async function openSocket(link: string, options?: ClientOptions): Promise<WebSocket> {
  const socket = new WebSocket(`ws://${new URL(link).host}/ws`, options);
  await once(socket, 'open');
  return socket;
}

/** A client on a real WebSocket. It can be dropped and connected again, and resends its outbox as a browser would. */
export class SocketClient {
  readonly protocol: ProtocolState;
  socket: WebSocket | undefined;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #open: typeof openSocket;
  #current: string;

  /** `link` is the host's `joinUrl` or `ownerUrl`. */
  constructor(link: string, open = openSocket) {
    const fragment = new URLSearchParams(new URL(link).hash.slice(1));
    const keys = { code: fragment.get('code') ?? undefined, ownerSecret: fragment.get('owner') ?? undefined };
    this.#current = link;
    this.#open = open;
    this.protocol = new ProtocolState(keys, (message) => this.socket?.send(JSON.stringify(message)));
  }

  static async join(link: string, name: string, open = openSocket): Promise<SocketClient> {
    const client = new SocketClient(link, open);
    await client.connect();
    await client.must({ type: 'rename', name });
    return client;
  }

  get view(): View {
    return this.protocol.view;
  }

  /** Waits for the first view. A restarted host may have another link. */
  async connect(link = this.#current): Promise<void> {
    this.drop();
    this.#current = link;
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

  /** With no closing handshake. */
  drop(): void {
    this.socket?.terminate();
    this.socket = undefined;
    this.protocol.disconnected();
    this.#changes.emit('news');
  }

  /** Throws if the socket closes first. */
  async until(condition: () => unknown): Promise<void> {
    while (!condition()) {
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

  /** Waits until all that the host has already sent is here. News of the lobby or of others' progress may be sent later. */
  async catchUp(): Promise<void> {
    this.socket?.send(JSON.stringify({ type: 'ping' }));
    await this.#next('pong');
  }

  #next(type: HostMessage['type']): Promise<void> {
    const before = this.protocol.received.length;
    return this.until(() => this.protocol.received.slice(before).some((message) => message.type === type));
  }
}

/** The clients sit in this order, then a computer of each level, and each is shown the game once it has started. */
export async function startTable(
  clients: readonly SocketClient[],
  kind: Kind,
  options?: unknown,
  levels: readonly string[] = [],
): Promise<TableId> {
  const [first, ...others] = clients;
  const table = (await first!.must({ type: 'open-table', kind, options })).table!;
  for (const client of others) await client.must({ type: 'sit', table, name: client.view.house.you.name });
  for (const level of levels) await first!.must({ type: 'seat-computer', table, level });
  for (const client of clients) await client.watch({ at: 'table', table });
  await first!.must({ type: 'start', table });
  for (const client of clients) await client.until(() => client.view.table?.game);
  return table;
}
