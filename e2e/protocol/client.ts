// Written from docs/dev/protocol.md alone, to prove that the page is enough to write a client.
// It must go on importing nothing of the product.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';

export type Command = { type: string; [field: string]: unknown };
export type Question = { about: string; [field: string]: unknown };
export type Refusal = { code: string };
export type Reply = { number: number; table?: number; refusal?: Refusal };
export type Standing = { seat: number; rank: number; score: number };

export interface Table<Game = unknown> {
  id: number;
  status: 'gathering' | 'playing' | 'ended';
  seats: { name: string }[];
  options: object;
  standings: Standing[] | null;
  game: Game;
}

export interface View {
  ack: { last: number; replies: Reply[] };
  table: Table | null;
}

type Answer = { ok: true; value: unknown } | { ok: false; refusal: Refusal };
type HostMessage =
  | { type: 'welcome'; token: string | null }
  | ({ type: 'view' } & View)
  | { type: 'answer'; number: number; answer: Answer }
  | { type: 'bye'; reason: string };

export class Client {
  token?: string;
  private readonly stream = randomUUID();
  private readonly changes = new EventEmitter();
  private readonly unacknowledged = new Map<number, Command>();
  private readonly replies = new Map<number, Reply>();
  private readonly answers = new Map<number, Answer>();
  private socket?: WebSocket;
  private view?: View;
  private failure?: Error;
  private watching: object = { at: 'home' };
  private lastCommand = 0;
  private lastQuestion = 0;
  private seen = 0;

  private constructor(private readonly link: URL) {}

  static async join(link: string): Promise<Client> {
    const client = new Client(new URL(link));
    const fragment = new URLSearchParams(client.link.hash.slice(1));
    const ownerSecret = fragment.get('owner');
    await client.connect(ownerSecret ? { ownerSecret } : { code: fragment.get('code') });
    return client;
  }

  async reconnect(): Promise<void> {
    this.close();
    await this.connect({ token: this.token });
  }

  close(): void {
    this.socket?.removeAllListeners('message').removeAllListeners('close').close();
  }

  watch(table: number): void {
    this.watching = { at: 'table', table };
    this.send({ type: 'watch', watching: this.watching });
  }

  async command(command: Command): Promise<Reply> {
    const number = ++this.lastCommand;
    this.unacknowledged.set(number, command);
    this.send({ type: 'command', number, seen: this.seen, command });
    await this.until(() => this.seen >= number);
    const reply = this.replies.get(number) ?? { number };
    if (reply.refusal) throw refused(command, reply.refusal);
    return reply;
  }

  async ask<Value>(question: Question): Promise<Value> {
    const number = ++this.lastQuestion;
    this.send({ type: 'ask', number, question });
    const answer = await this.until(() => this.answers.get(number));
    if (!answer.ok) throw refused(question, answer.refusal);
    return answer.value as Value;
  }

  viewWhere(condition: (view: View) => boolean): Promise<View> {
    return this.until(() => this.view && condition(this.view) && this.view);
  }

  /** Reads nothing more until `reconnect`, as when a network loses the host's replies. */
  stopListening(): void {
    this.socket?.removeAllListeners('message');
  }

  private async connect(credentials: object): Promise<void> {
    this.view = this.failure = undefined;
    this.socket = new WebSocket(`ws://${this.link.host}/ws`)
      .on('message', (data) => this.receive(JSON.parse(String(data))))
      .on('error', (error) => this.fail(error))
      .on('close', (code) => this.fail(new Error(`The socket closed with code ${code}`)));
    await once(this.socket, 'open');
    const { stream, seen, watching } = this;
    this.send({ type: 'hello', protocol: 1, stream, seen, watching, ...credentials });
    for (const [number, command] of this.unacknowledged) this.send({ type: 'command', number, seen, command });
    await this.viewWhere(() => true);
  }

  private send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private receive(message: HostMessage): void {
    if (message.type === 'welcome') this.token = message.token ?? this.token;
    if (message.type === 'answer') this.answers.set(message.number, message.answer);
    if (message.type === 'bye') this.fail(new Error(`The host said bye: ${message.reason}`));
    if (message.type === 'view') {
      this.view = message;
      this.seen = message.ack.last;
      for (const reply of message.ack.replies) this.replies.set(reply.number, reply);
      for (const number of this.unacknowledged.keys()) if (number <= this.seen) this.unacknowledged.delete(number);
    }
    this.changes.emit('change');
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.changes.emit('change');
  }

  private async until<Found>(find: () => Found | false | undefined): Promise<Found> {
    for (;;) {
      const found = find();
      if (found) return found;
      if (this.failure) throw this.failure;
      await once(this.changes, 'change');
    }
  }
}

function refused(request: Command | Question, refusal: Refusal): Error {
  return new Error(`${JSON.stringify(request)} was refused: ${JSON.stringify(refusal)}`);
}
