import type { ClientMessage, Hello, Watching } from '../../../shared/protocol/client-messages.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { HostMessage } from '../../../shared/protocol/host-messages.ts';
import type { Reply, TableView, View } from '../../../shared/protocol/views.ts';
import type { House } from '../house/house.ts';
import type { Connection } from '../sessions/session.ts';
import { ProtocolState, type Keys } from './client.ts';

interface HouseRunner {
  readonly house: House;
  settle(): void;
}

/** A page on a line with no socket and no delay. */
export class DirectClient {
  readonly protocol: ProtocolState;
  address = '192.168.1.20';
  /** While set, what the house says is lost on the way. */
  dropsIncoming = false;
  /** Called at the very moment that the house says something. */
  onMessage: (message: HostMessage) => void = () => undefined;
  readonly #home: HouseRunner;
  #link: { house: House; line: Connection } | undefined;

  constructor(home: HouseRunner, keys: Keys) {
    this.#home = home;
    this.protocol = new ProtocolState(keys, (message) => this.sendRaw(message));
  }

  get view(): View {
    return this.protocol.view;
  }

  get table(): TableView {
    if (!this.view.table) throw new Error('The page shows no table');
    return this.view.table;
  }

  get id(): number {
    return this.view.house.you.id;
  }

  /** An older line is left open, as when a phone loses its socket without a word. Gives what the new one hears. */
  connect(changes: Partial<Hello> = {}): { heard: HostMessage[] } {
    const { house } = this.#home;
    const heard: HostMessage[] = [];
    const send = (message: HostMessage): void => {
      heard.push(message);
      if (this.#link?.line !== line || this.dropsIncoming) return;
      this.onMessage(message);
      this.protocol.receive(message);
    };
    const line: Connection = {
      address: this.address,
      send,
      sendView: (view) => send(JSON.parse(view)),
      disconnect: (reason) => {
        send({ type: 'bye', reason });
        if (this.#link?.line === line) this.loseConnection();
        house.disconnect(line);
      },
    };
    this.loseConnection();
    this.#link = { house, line };
    this.dropsIncoming = false;
    house.connect(line, { ...this.protocol.hello(), ...changes });
    this.#home.settle();
    return { heard };
  }

  /** The page loses its line, and the house is not told. */
  loseConnection(): void {
    this.#link = undefined;
    this.protocol.disconnected();
  }

  drop(): void {
    this.#link?.house.disconnect(this.#link.line);
    this.loseConnection();
    this.#home.settle();
  }

  /** A message, past the outbox. The house does not act on it until it settles. */
  sendRaw(message: ClientMessage): void {
    if (message.type !== 'hello') this.#link?.house.receive(this.#link.line, JSON.parse(JSON.stringify(message)));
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
