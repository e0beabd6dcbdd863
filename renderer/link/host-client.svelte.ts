import { createContext, untrack } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { refuse, succeed, type Result } from '../../shared/base/result.ts';
import type { Hello, JudgeMessage, Watching } from '../../shared/protocol/client-messages.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { DisconnectReason, HostMessage } from '../../shared/protocol/host-messages.ts';
import { PROTOCOL_VERSION } from '../../shared/protocol/limits.ts';
import { applyAck, emptyOutbox, enqueue, messageFor, type Outbox } from '../../shared/protocol/outbox.ts';
import type { AnswerTo, Question } from '../../shared/protocol/questions.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { RelayAnswer, RelayRefusal } from '../../shared/protocol/relay.ts';
import type { Reply, TableId, TableView, View } from '../../shared/protocol/views.ts';
import { stored, type Stored } from '../ui/browser.ts';
import { notify } from '../ui/notice.svelte.ts';
import { describeRefusal } from '../ui/refusals.ts';
import { tokenOf, type Endpoint } from './endpoint.ts';
import { Socket } from './socket.ts';

export type ConnectionProblem = DisconnectReason | RelayRefusal;

/** What a link, or a person, offers the door when the device has no token. */
export type Credentials = Pick<Hello, 'code' | 'ownerSecret'>;

/** These may clear up by themselves, so the page keeps trying. The rest wait for the person. */
const PASSING: readonly ConnectionProblem[] = [
  'house-closed',
  'house-full',
  'cannot-save',
  'too-fast',
  'too-slow',
  'no-answer',
];

interface Sender {
  readonly resolve: (reply: Reply) => void;
  readonly quiet: readonly Refusal['code'][];
}

interface Asker {
  readonly question: Question;
  readonly resolve: (answer: Result<unknown, Refusal>) => void;
}

/** This page's session with a house: the latest view, and the commands on their way. */
export class HostClient {
  view = $state.raw<View | null>(null);
  online = $state(false);
  problem = $state<ConnectionProblem | null>(null);
  /** The last review that was asked for and has come. */
  review = $state.raw<Extract<HostMessage, { type: 'review' }> | null>(null);
  /** The word judge's last answer. */
  ruling = $state.raw<Extract<HostMessage, { type: 'ruling' }> | null>(null);
  outbox: Outbox;
  /** By `performance.now()`. */
  viewArrivedAt = 0;

  readonly endpoint: Endpoint;
  readonly #token: Stored<string>;
  readonly #savedOutbox: Stored<Outbox>;
  readonly #senders = new Map<number, Sender>();
  readonly #askers = new Map<number, Asker>();
  #questionsAsked = 0;
  #keys: Credentials = {};
  #watching: Watching = { at: 'home' };
  #socket: Socket | undefined;
  #greeted = false;

  constructor(way: Endpoint) {
    this.endpoint = way;
    this.#token = tokenOf(way);
    this.#savedOutbox = stored('tab', `${way.storageKey}.outbox`);
    this.outbox = $state.raw(this.#savedOutbox.read() ?? newOutbox());
  }

  connect(keys: Credentials = this.#keys): void {
    // A tab that was duplicated shares its stream with its twin, and one of them must take another.
    if (this.problem === 'displaced' || this.problem === 'bad-message') this.#keep(newOutbox());
    this.close();
    this.#keys = keys;
    this.#socket = new Socket(this.endpoint.socketPath, {
      onopen: () => (this.endpoint.preamble ? this.#socket?.send(this.endpoint.preamble) : this.#hello()),
      onmessage: (text) => this.#hear(this.endpoint.read(text, this.#greeted)),
      onclose: () => (this.online = this.#greeted = false),
    });
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
    this.online = this.#greeted = false;
  }

  watch(watching: Watching): void {
    this.#watching = watching;
    if (this.#greeted) this.#socket?.send({ type: 'watch', watching });
  }

  /** The command runs exactly once, now or when the host is back. A refusal is shown unless it is among the `quiet`. */
  send(command: Command, quiet: Sender['quiet'] = []): Promise<Reply> {
    const sent = enqueue(this.outbox, command);
    if (!sent) {
      const refusal = { code: 'outbox-full' } as const;
      notify(describeRefusal(refusal), 'refusal');
      return Promise.resolve({ number: 0, refusal });
    }
    this.#keep(sent.outbox);
    if (this.online) this.#socket?.send(messageFor(sent.outbox, sent.posted));
    return new Promise((resolve) => this.#senders.set(sent.posted.number, { resolve, quiet }));
  }

  /** Answered now, or when the host is back. A refusal is the asker's to show. */
  ask<Asked extends Question>(question: Asked): Promise<Result<AnswerTo<Asked>, Refusal>> {
    const number = ++this.#questionsAsked;
    // Untracked, or an effect that asks would ask again at each reconnection.
    if (untrack(() => this.online)) this.#socket?.send({ type: 'ask', number, question });
    return new Promise((resolve) => this.#askers.set(number, { question, resolve: resolve as Asker['resolve'] }));
  }

  /** It is no command, so whoever wants it asks again after a lost connection. */
  askForReview(table: TableId): void {
    this.#socket?.send({ type: 'review', table });
  }

  /** No command either. */
  askTheJudge(doubt: JudgeMessage): void {
    this.#socket?.send({ type: 'judge', ...doubt });
  }

  /** The commands of one type that the view does not show yet, oldest first. */
  pending<Type extends Command['type']>(type: Type): (Command & { type: Type })[] {
    return this.outbox.waiting
      .map(({ command }) => command)
      .filter((command): command is Command & { type: Type } => command.type === type);
  }

  #hello(): void {
    const { stream, seen } = this.outbox;
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, stream, seen, watching: this.#watching } as const;
    this.#socket?.send({ ...hello, ...this.#keys, token: this.#token.read() } satisfies Hello);
    this.#greeted = true;
  }

  #hear(message: HostMessage | RelayAnswer | undefined): void {
    switch (message?.type) {
      case 'relay-ready':
        return this.#hello();
      case 'welcome':
        this.#keys = {};
        if (message.token === null) return;
        this.#token.write(message.token);
        // To the house this is a new device, and what the old one had left to say is not for it to say.
        return this.#keep({ ...this.outbox, waiting: [] });
      case 'view':
        return this.#show(message);
      case 'review':
        this.review = message;
        return;
      case 'ruling':
        this.ruling = message;
        return;
      case 'answer':
        return this.#answer(message.number, message.answer);
      case 'pong':
        return;
      case 'bye':
      case 'relay-refused':
      case undefined:
        this.problem = message?.reason ?? 'not-a-house';
        this.online = false;
        if (!PASSING.includes(this.problem)) this.close();
    }
  }

  #show(view: View): void {
    const { outbox, replies } = applyAck(this.outbox, view.ack);
    if (outbox !== this.outbox) this.#keep(outbox);
    this.viewArrivedAt = performance.now();
    this.view = view;
    if (!this.online) {
      for (const waiting of outbox.waiting) this.#socket?.send(messageFor(outbox, waiting));
      for (const [number, { question }] of this.#askers) this.#socket?.send({ type: 'ask', number, question });
    }
    this.online = true;
    this.problem = null;

    for (const reply of replies) {
      const sender = this.#senders.get(reply.number);
      this.#senders.delete(reply.number);
      if (reply.refusal && !sender?.quiet.includes(reply.refusal.code))
        notify(describeRefusal(reply.refusal), 'refusal');
      sender?.resolve(reply);
    }
  }

  #answer(number: number, answer: Result<unknown, Refusal>): void {
    const asker = this.#askers.get(number);
    this.#askers.delete(number);
    if (!asker || !answer.ok) return asker?.resolve(answer);
    const value = this.endpoint.readAnswer(asker.question, answer.value);
    asker.resolve(value === undefined ? refuse({ code: 'host-fault' }) : succeed(value));
  }

  #keep(outbox: Outbox): void {
    this.outbox = outbox;
    this.#savedOutbox.write(outbox);
  }
}

// Phones reach the house over plain HTTP, where `crypto.randomUUID` is missing.
function newOutbox(): Outbox {
  return emptyOutbox([...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-'));
}

export const [useHost, provideHost] = createContext<HostClient>();

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** The table's clock as it must be by now. Whatever reads this is redrawn as it runs. */
export function playTime(link: Pick<HostClient, 'viewArrivedAt'>, { clock }: TableView): number {
  if (!clock.running) return clock.now;
  tick();
  return clock.now + performance.now() - link.viewArrivedAt;
}
