import { randomUUID } from 'node:crypto';
import type { ClientMessage, Hello, Watching } from '../../../shared/protocol/client-messages.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { DisconnectReason, HostMessage } from '../../../shared/protocol/host-messages.ts';
import { PROTOCOL_VERSION } from '../../../shared/protocol/limits.ts';
import { applyAck, emptyOutbox, enqueue, messageFor } from '../../../shared/protocol/outbox.ts';
import type { Reply, View } from '../../../shared/protocol/views.ts';

export type Keys = Pick<Hello, 'token' | 'code' | 'ownerSecret'>;

/** What a page remembers and says, over whatever carries its messages. It outlives any one connection. */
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
