import type { House } from '../../electron/host/house/house.ts';
import type { Connection } from '../../electron/host/sessions/session.ts';
import { parseClientMessage, type ClientMessage } from '../../shared/protocol/client-messages.ts';
import type { HostMessage } from '../../shared/protocol/host-messages.ts';
import type { View } from '../../shared/protocol/views.ts';
import { ProtocolState, type Keys } from '../harness/clients.ts';
import { ensure } from './invariants.ts';

/** Whoever listens in at the house's end of every line. */
export interface Observer {
  toHouse(phone: SimulatedClient, message: ClientMessage): ClientMessage;
  fromHouse(phone: SimulatedClient, view: View, text: string): void;
}

/** One connection. As with TCP, what it carries arrives in order or not at all. */
interface Channel {
  readonly house: House;
  readonly line: Connection;
  readonly up: string[];
  readonly down: { readonly message: HostMessage; readonly text: string }[];
  state: 'new' | 'greeted' | 'ended';
}

/** A page with the real outbox, on a link that carries nothing until it is told to. */
export class SimulatedClient {
  readonly name: string;
  readonly protocol: ProtocolState;
  view: View | undefined;
  viewText = '';
  /** The rounds at which each way is next open. */
  readonly stalledUntil = { up: 0, down: 0 };
  /** What the house is told when it asks whether lesser news may wait. */
  isBusy = false;
  readonly #tap: Observer;
  readonly #recent: string[] = [];
  #wire: Channel | undefined;
  /** Connections that the page has given up, and the house still believes in. */
  #abandoned: Channel[] = [];

  constructor(name: string, keys: Keys, tap: Observer) {
    this.name = name;
    this.#tap = tap;
    this.protocol = new ProtocolState(keys, (message) => {
      const text = JSON.stringify(message);
      this.#wire?.up.push(text);
      if (message.type === 'command' && this.#recent.push(text) > 5) this.#recent.shift();
    });
  }

  get isConnected(): boolean {
    return this.#wire !== undefined;
  }

  /** Connected, with nothing on its way in either direction. */
  get isQuiet(): boolean {
    return !this.isBusy && this.#wire?.state === 'greeted' && this.#wire.up.length + this.#wire.down.length === 0;
  }

  connect(house: House): void {
    const line: Connection = {
      address: '192.168.1.20',
      isBusy: () => this.isBusy,
      send: (message) => wire.down.push({ message, text: '' }),
      sendView: (text) => {
        const message = JSON.parse(text) as View;
        this.#tap.fromHouse(this, message, text);
        // Like a socket that is behind, it keeps the newest view in place of the one that was waiting.
        if (wire.down.length > 2 && wire.down.at(-1)?.text) wire.down.pop();
        wire.down.push({ message, text });
      },
      disconnect: (reason) => {
        wire.down.push({ message: { type: 'bye', reason }, text: '' });
        end(wire);
      },
    };
    const wire: Channel = { house, line, up: [JSON.stringify(this.protocol.hello())], down: [], state: 'new' };
    this.#wire = wire;
  }

  /** `silently`, the house is not told, and what was already sent may still reach it. */
  cut(silently: boolean): void {
    if (this.#wire?.state === 'greeted' && silently) this.#abandoned.push(this.#wire);
    else if (this.#wire) end(this.#wire);
    this.#wire = undefined;
    this.#recent.length = 0;
    this.protocol.disconnected();
  }

  close(): void {
    this.cut(false);
    for (const ghost of this.#abandoned.splice(0)) end(ghost);
  }

  /** The house has died, and is told nothing. */
  loseHost(): void {
    this.cut(true);
    this.#abandoned = [];
  }

  /** Sends an earlier command again. */
  repeat(pick: (below: number) => number): void {
    if (this.#recent.length > 0) this.#wire?.up.push(this.#recent[pick(this.#recent.length)]!);
  }

  /** The oldest abandoned connection delivers what it had, and the house then notices that it is dead. */
  closeAbandoned(): void {
    const ghost = this.#abandoned.shift();
    if (!ghost) return;
    this.#deliver(ghost, Infinity);
    end(ghost);
  }

  sendUp(most: number): void {
    if (this.#wire) this.#deliver(this.#wire, most);
  }

  bringDown(most: number): void {
    for (const { message, text } of this.#wire?.down.splice(0, most) ?? []) {
      this.protocol.receive(message);
      if (message.type === 'view') [this.view, this.viewText] = [message, text];
      if (message.type !== 'bye') continue;
      ensure(message.reason === 'cannot-save', 'converge', () => `${this.name} was turned out: ${message.reason}.`);
      this.cut(false);
    }
    this.protocol.received.length = 0;
  }

  #deliver(wire: Channel, most: number): void {
    for (const text of wire.up.splice(0, most)) {
      if (wire.state === 'ended') return;
      const message = this.#tap.toHouse(this, parseClientMessage(text)!);
      wire.state = 'greeted';
      if (message.type === 'hello') wire.house.connect(wire.line, message);
      else wire.house.receive(wire.line, message);
    }
  }
}

function end(wire: Channel): void {
  if (wire.state === 'ended') return;
  wire.state = 'ended';
  wire.house.disconnect(wire.line);
}
