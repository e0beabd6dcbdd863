import { createContext, untrack } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { refuse, succeed, type Result } from '../../shared/base/result.ts';
import type { ClientMessage, Hello, Watching } from '../../shared/protocol/client-messages.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { DisconnectReason, HostMessage } from '../../shared/protocol/host-messages.ts';
import { PROTOCOL_VERSION } from '../../shared/protocol/limits.ts';
import { applyAck, emptyOutbox, enqueue, messageFor, type Outbox } from '../../shared/protocol/outbox.ts';
import type { AnswerTo, Question } from '../../shared/protocol/questions.ts';
import type { Reaction } from '../../shared/protocol/reactions.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { RelayAnswer, RelayRefusal } from '../../shared/protocol/relay.ts';
import type { Reply, TableView, View } from '../../shared/protocol/views.ts';
import { stored, type Stored } from '../ui/browser.ts';
import { notify } from '../ui/notice.svelte.ts';
import { describeRefusal } from '../ui/refusals.ts';
import { tokenOf, type Endpoint } from './endpoint.ts';
import { Socket } from './socket.ts';

export type ConnectionProblem = DisconnectReason | RelayRefusal;

/** What a device with no token logs in with, from a link or as typed. */
type Credentials = Pick<Hello, 'code' | 'ownerSecret'>;

/** These may clear up by themselves, so the page keeps trying. The rest wait for the person. */
const TEMPORARY_PROBLEMS: readonly ConnectionProblem[] = [
  'house-closed',
  'house-full',
  'cannot-save',
  'too-fast',
  'too-slow',
  'no-answer',
];

/** Whatever calls this is redrawn ten times a second. */
export const tick = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

interface PendingCommand {
  readonly resolve: (reply: Reply) => void;
  readonly quiet: readonly Refusal['code'][];
}

interface PendingQuestion {
  readonly question: Question;
  readonly resolve: (answer: Result<unknown, Refusal>) => void;
}

/** This page's session with a house: the latest view, and the commands and questions that await a reply. */
export class HostClient {
  view = $state.raw<View | null>(null);
  online = $state(false);
  problem = $state<ConnectionProblem | null>(null);
  /** Whether the page came by an owner's link. One from before a restart lets nobody in as the owner. */
  cameAsOwner = $state(false);
  outbox: Outbox;
  /** By `performance.now()`. */
  viewArrivedAt = 0;

  readonly endpoint: Endpoint;
  readonly #token: Stored<string>;
  readonly #savedOutbox: Stored<Outbox>;
  readonly #commands = new Map<number, PendingCommand>();
  readonly #questions = new Map<number, PendingQuestion>();
  #lastQuestionNumber = 0;
  #credentials: Credentials = {};
  #watching: Watching = { at: 'home' };
  #socket: Socket | undefined;
  #sentHello = false;

  constructor(endpoint: Endpoint) {
    this.endpoint = endpoint;
    this.#token = tokenOf(endpoint);
    this.#savedOutbox = stored('tab', `${endpoint.storageKey}.outbox`);
    this.outbox = $state.raw(this.#savedOutbox.read() ?? newOutbox());
  }

  /** Not one that passes in a moment, during which the game stays on screen. */
  get lastingProblem(): ConnectionProblem | null {
    const isPassing = this.view !== null && ['too-fast', 'too-slow', 'no-answer'].includes(this.problem ?? '');
    return isPassing ? null : this.problem;
  }

  connect(credentials: Credentials = this.#credentials): void {
    // A duplicated tab shares its stream with the original, and one of them must take another.
    if (this.problem === 'displaced' || this.problem === 'bad-message') this.#setOutbox(newOutbox());
    this.close();
    this.#credentials = credentials;
    this.cameAsOwner = credentials.ownerSecret !== undefined;
    this.#socket = new Socket(this.endpoint.socketPath, {
      onopen: () => (this.endpoint.preamble ? this.#socket?.send(this.endpoint.preamble) : this.#sendHello()),
      onmessage: (text) => this.#receive(this.endpoint.read(text, this.#sentHello)),
      onclose: () => (this.online = this.#sentHello = false),
    });
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
    this.online = this.#sentHello = false;
  }

  watch(watching: Watching): void {
    this.#watching = watching;
    if (this.#sentHello) this.#socket?.send({ type: 'watch', watching });
  }

  /** The command runs exactly once, now or when the host is back. A refusal is shown unless it is among the `quiet`. */
  send(command: Command, quiet: PendingCommand['quiet'] = []): Promise<Reply> {
    const sent = enqueue(this.outbox, command);
    if (!sent) {
      const refusal = { code: 'outbox-full' } as const;
      notify(describeRefusal(refusal), 'refusal');
      return Promise.resolve({ number: 0, refusal });
    }
    this.#setOutbox(sent.outbox);
    if (this.online) this.#socket?.send(messageFor(sent.outbox, sent.posted));
    return new Promise((resolve) => this.#commands.set(sent.posted.number, { resolve, quiet }));
  }

  /** Answered now, or when the host is back. A refusal is the caller's to show. */
  ask<Asked extends Question>(question: Asked): Promise<Result<AnswerTo<Asked>, Refusal>> {
    const number = ++this.#lastQuestionNumber;
    // Untracked, or an effect that asks would ask again at each reconnection.
    if (untrack(() => this.online)) this.#socket?.send(questionMessage(number, question));
    return new Promise((resolve) =>
      this.#questions.set(number, { question, resolve: resolve as PendingQuestion['resolve'] }),
    );
  }

  /** Sent now or never: a late one would be about something else. */
  react(reaction: Reaction): void {
    if (this.online) this.#socket?.send({ type: 'react', reaction } satisfies ClientMessage);
  }

  /** The commands of one type that the view does not show yet, oldest first. */
  pending<Type extends Command['type']>(type: Type): (Command & { type: Type })[] {
    return this.outbox.waiting
      .map(({ command }) => command)
      .filter((command): command is Command & { type: Type } => command.type === type);
  }

  #sendHello(): void {
    const { stream, seen } = this.outbox;
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, stream, seen, watching: this.#watching } as const;
    this.#socket?.send({ ...hello, ...this.#credentials, token: this.#token.read() } satisfies Hello);
    this.#sentHello = true;
  }

  #receive(message: HostMessage | RelayAnswer | undefined): void {
    switch (message?.type) {
      case 'relay-ready':
        return this.#sendHello();
      case 'welcome':
        this.#credentials = {};
        if (message.token === null) return;
        this.#token.write(message.token);
        // To the house this is a new device, and must not send the old one's commands.
        return this.#setOutbox({ ...this.outbox, waiting: [] });
      case 'view':
        return this.#receiveView(message);
      case 'answer':
      case 'ruling':
        return this.#resolve(message.number, message.answer);
      case 'review':
        // This reply has no number. It answers every question about its table.
        for (const [number, { question }] of this.#questions) {
          if (question.about === 'review' && question.table === message.table) this.#resolve(number, message.answer);
        }
        return;
      case 'pong':
        return;
      case 'bye':
      case 'relay-refused':
      case undefined:
        this.problem = message?.reason ?? 'not-a-house';
        this.online = false;
        if (!TEMPORARY_PROBLEMS.includes(this.problem)) this.close();
    }
  }

  #receiveView(view: View): void {
    const { outbox, replies } = applyAck(this.outbox, view.ack);
    if (outbox !== this.outbox) this.#setOutbox(outbox);
    this.viewArrivedAt = performance.now();
    this.view = view;
    if (!this.online) {
      for (const waiting of outbox.waiting) this.#socket?.send(messageFor(outbox, waiting));
      for (const [number, { question }] of this.#questions) this.#socket?.send(questionMessage(number, question));
    }
    this.online = true;
    this.problem = null;

    for (const reply of replies) {
      const pending = this.#commands.get(reply.number);
      this.#commands.delete(reply.number);
      if (reply.refusal && !pending?.quiet.includes(reply.refusal.code))
        notify(describeRefusal(reply.refusal), 'refusal');
      pending?.resolve(reply);
    }
  }

  #resolve(number: number, answer: Result<unknown, Refusal>): void {
    const pending = this.#questions.get(number);
    this.#questions.delete(number);
    if (!pending || !answer.ok) return pending?.resolve(answer);
    const value = this.endpoint.readAnswer(pending.question, answer.value);
    pending.resolve(value === undefined ? refuse({ code: 'host-fault' }) : succeed(value));
  }

  #setOutbox(outbox: Outbox): void {
    this.outbox = outbox;
    this.#savedOutbox.write(outbox);
  }
}

/** The word judge and the review go by their aliases, since a house that is visited may know no other form of them. */
function questionMessage(number: number, question: Question): ClientMessage {
  if (question.about === 'review') return { type: 'review', table: question.table };
  if (question.about !== 'judge') return { type: 'ask', number, question };
  const { line, naming, table, list } = question;
  return { type: 'judge', number, line, naming, table, list };
}

// Phones reach the house over plain HTTP, where `crypto.randomUUID` is missing.
function newOutbox(): Outbox {
  return emptyOutbox([...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-'));
}

export const [useHost, provideHost] = createContext<HostClient>();

/** The table's clock as it must be by now. Whatever reads this is redrawn as it runs. */
export function playTime(host: Pick<HostClient, 'viewArrivedAt'>, { clock }: TableView): number {
  if (!clock.running) return clock.now;
  tick();
  return clock.now + performance.now() - host.viewArrivedAt;
}
