import type { House } from '../../electron/host/house/house.ts';
import type { Connection } from '../../electron/host/sessions/session.ts';
import { parseClientMessage, type ClientMessage } from '../../shared/protocol/client-messages.ts';
import type { HostMessage } from '../../shared/protocol/host-messages.ts';
import type { Question } from '../../shared/protocol/questions.ts';
import type { View } from '../../shared/protocol/views.ts';
import { ProtocolState, type Keys } from '../harness/clients.ts';
import { ensure } from './invariants.ts';

/** Sees the traffic at the house's end of every connection. */
export interface Observer {
  toHouse(client: SimulatedClient, message: ClientMessage): ClientMessage;
  fromHouse(client: SimulatedClient, view: View, text: string): void;
}

/** One connection. As with TCP, what it carries arrives in order or not at all. */
interface Channel {
  readonly house: House;
  readonly connection: Connection;
  readonly up: string[];
  readonly down: { readonly message: HostMessage; readonly text: string }[];
  state: 'new' | 'greeted' | 'ended';
  /** Known from the first view that the house sends. */
  device?: number;
}

/** A client with the real outbox, on a link that carries nothing until it is told to. */
export class SimulatedClient {
  readonly name: string;
  readonly protocol: ProtocolState;
  view: View | undefined;
  viewText = '';
  /** The rounds at which each way is next open. */
  readonly stalledUntil = { up: 0, down: 0 };
  /** The round before which it does not try to connect. */
  offlineUntil = 0;
  /** What the house is told when it asks whether the connection is congested. */
  isBusy = false;
  hasAsked = false;
  readonly #observer: Observer;
  readonly #recent: string[] = [];
  #channel: Channel | undefined;
  /** Connections that the client has given up, and the house still takes for open. */
  #abandoned: Channel[] = [];

  constructor(name: string, keys: Keys, observer: Observer) {
    this.name = name;
    this.#observer = observer;
    this.protocol = new ProtocolState(keys, (message) => {
      const text = JSON.stringify(message);
      this.#channel?.up.push(text);
      if (message.type === 'command' && this.#recent.push(text) > 5) this.#recent.shift();
    });
  }

  get isConnected(): boolean {
    return this.#channel !== undefined;
  }

  /** Connected, with nothing on its way in either direction. */
  get isQuiet(): boolean {
    return (
      !this.isBusy && this.#channel?.state === 'greeted' && this.#channel.up.length + this.#channel.down.length === 0
    );
  }

  /** Whether the house has an open connection to this client as that device, even one that the client has given up. */
  isOpenAs(device: number): boolean {
    return [this.#channel, ...this.#abandoned].some((one) => one?.state === 'greeted' && one.device === device);
  }

  connect(house: House): void {
    const connection: Connection = {
      address: '192.168.1.20',
      isBusy: () => this.isBusy,
      send: (message) => channel.down.push({ message, text: '' }),
      sendView: (text) => {
        const message = JSON.parse(text) as View;
        channel.device = message.house.you.id;
        this.#observer.fromHouse(this, message, text);
        // Like a socket that is behind, it keeps the newest view in place of the one that was waiting.
        if (channel.down.length > 2 && channel.down.at(-1)?.text) channel.down.pop();
        channel.down.push({ message, text });
      },
      disconnect: (reason) => {
        channel.down.push({ message: { type: 'bye', reason }, text: '' });
        end(channel);
      },
    };
    const channel: Channel = { house, connection, up: [JSON.stringify(this.protocol.hello())], down: [], state: 'new' };
    this.#channel = channel;
  }

  /** `silently`, the house is not told, and what was already sent may still reach it. */
  cut(silently: boolean): void {
    if (this.#channel?.state === 'greeted' && silently) this.#abandoned.push(this.#channel);
    else if (this.#channel) end(this.#channel);
    this.#channel = undefined;
    this.#recent.length = 0;
    this.protocol.disconnected();
  }

  close(): void {
    this.cut(false);
    for (const channel of this.#abandoned.splice(0)) end(channel);
  }

  /** The house has died, and is told nothing. */
  loseHost(): void {
    this.cut(true);
    this.#abandoned = [];
  }

  /** For what the house does to answer it. The answer is not kept. */
  ask(question: Question): void {
    this.hasAsked = true;
    this.#channel?.up.push(JSON.stringify({ type: 'ask', number: 1, question }));
  }

  /** Sends an earlier command again. */
  repeat(pick: (below: number) => number): void {
    if (this.#recent.length > 0) this.#channel?.up.push(this.#recent[pick(this.#recent.length)]!);
  }

  /** The oldest abandoned connection delivers what it had, and the house then notices that it is dead. */
  closeAbandoned(): void {
    const channel = this.#abandoned.shift();
    if (!channel) return;
    this.#deliver(channel, Infinity);
    end(channel);
  }

  sendUp(most: number): void {
    if (this.#channel) this.#deliver(this.#channel, most);
  }

  bringDown(most: number): void {
    for (const { message, text } of this.#channel?.down.splice(0, most) ?? []) {
      this.protocol.receive(message);
      if (message.type === 'view') [this.view, this.viewText] = [message, text];
      if (message.type !== 'bye') continue;
      ensure(message.reason === 'cannot-save', 'converge', () => `${this.name} was disconnected: ${message.reason}.`);
      this.cut(false);
    }
    this.protocol.received.length = 0;
  }

  #deliver(channel: Channel, most: number): void {
    for (const text of channel.up.splice(0, most)) {
      if (channel.state === 'ended') return;
      const message = this.#observer.toHouse(this, parseClientMessage(text)!);
      channel.state = 'greeted';
      if (message.type === 'hello') channel.house.connect(channel.connection, message);
      else channel.house.receive(channel.connection, message);
    }
  }
}

function end(channel: Channel): void {
  if (channel.state === 'ended') return;
  channel.state = 'ended';
  channel.house.disconnect(channel.connection);
}
