import type { ClientMessage } from '../../../../shared/protocol/client-messages.ts';
import type { Ack, Reply } from '../../../../shared/protocol/views.ts';
import type { Store } from '../../store/store.ts';
import { differenceOf } from './difference.ts';
import { ensure } from './promises.ts';

interface Delivery {
  readonly stream: string;
  readonly number: number;
}

/**
 * Counts the runs of each command without trusting the house's own numbers. A command is handed over with a tell-tale
 * on its `type`, which nothing reads but to run it. The run counts once the store has committed.
 */
export class CommandChecker {
  readonly #drafted = new Set<Delivery>();
  readonly #unchecked: Delivery[] = [];
  readonly #lastRun = new Map<string, number>();
  readonly #replies = new Map<string, Reply>();

  /** To be called each time that the house is opened. */
  follow(store: Store): void {
    const commit = store.commit.bind(store);
    this.#drafted.clear();
    store.commit = (writes) => {
      const drafted = [...this.#drafted];
      this.#drafted.clear();
      commit(writes);
      this.#unchecked.push(...drafted);
      for (const { id, ack } of writes.streams ?? []) {
        for (const reply of ack.replies) this.#replies.set(`${id} ${reply.number}`, reply);
      }
    };
  }

  tagged(stream: string, message: ClientMessage): ClientMessage {
    if (message.type !== 'command') return message;
    const delivery = { stream, number: message.number };
    const { type } = message.command as { type: string };
    const get = (): string => (this.#drafted.add(delivery), type);
    Object.defineProperty(message.command, 'type', { get });
    return message;
  }

  /** Throws if what has been committed since the last look was out of turn. */
  check(): void {
    for (const { stream, number } of this.#unchecked.splice(0)) {
      const last = this.#lastRun.get(stream) ?? 0;
      ensure(number === last + 1, 'once', () => `Command ${number} ran after command ${last}.`);
      this.#lastRun.set(stream, number);
    }
  }

  checkAck(stream: string, { last }: Ack): void {
    this.check();
    const run = this.#lastRun.get(stream) ?? 0;
    ensure(last <= run, 'once', () => `The house acknowledged ${last} commands, having saved ${run}.`);
  }

  /** A page must be given the very answer that was saved, however many connections later. */
  checkReply(stream: string, heard: Reply): void {
    const key = `${stream} ${heard.number}`;
    const difference = differenceOf(heard, this.#replies.get(key) ?? { number: heard.number });
    ensure(!difference, 'once', () => `The reply that was heard, against the one that was saved${difference}`);
    this.#replies.delete(key);
  }
}
