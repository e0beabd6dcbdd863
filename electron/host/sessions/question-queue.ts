import type { ClientMessage } from '../../../shared/protocol/client-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Answers, QuestionAbout, Topic } from '../../../shared/protocol/questions.ts';
import type { DeviceId, TableId } from '../../../shared/protocol/views.ts';
import { answerQuestion, type QuestionContext } from '../questions/questions.ts';
import type { Clocks } from '../state/uptime-clock.ts';
import type { Outcome } from '../tables/context.ts';
import type { Connection, Session } from './session.ts';
import type { Sessions } from './sessions.ts';

const TIME_SLICE_MS = 2;

type QuestionMessage = Extract<ClientMessage, { type: 'ask' | 'judge' | 'review' }>;

interface QuestionQueueDeps extends Pick<
  QuestionContext,
  'state' | 'library' | 'store' | 'reviews' | 'puzzles' | 'decks' | 'onError'
> {
  readonly sessions: Sessions;
  readonly clocks: Clocks;
  defer(work: () => void): void;
}

interface QueuedQuestion {
  readonly session: Session;
  readonly message: QuestionMessage;
}

/** The host has one thread, so devices take turns to be answered, and moves are read and saved between time slices. */
export class QuestionQueue {
  readonly #deps: QuestionQueueDeps;
  /** In the order of their turns. */
  readonly #queues = new Map<DeviceId, QueuedQuestion[]>();
  /** For each connection whose `review` message is being answered, the table of its latest. */
  readonly #latestReview = new WeakMap<Connection, TableId>();
  /** `null` between slices. */
  #sliceEndsAt: number | null = null;

  constructor(deps: QuestionQueueDeps) {
    this.#deps = deps;
  }

  add(session: Session, message: QuestionMessage): void {
    const queue = this.#queues.get(session.device) ?? [];
    if (queue.length >= LIMITS.messageBurst) return session.connection.disconnect('too-fast');
    this.#queues.set(session.device, [...queue, { session, message }]);
    this.#drain();
  }

  /** The client will ask again when it is back. */
  discard(session: Session): void {
    const others = this.#queues.get(session.device)?.filter((queued) => queued.session !== session) ?? [];
    if (others.length > 0) this.#queues.set(session.device, others);
    else this.#queues.delete(session.device);
  }

  #drain(): void {
    // A device that has more to ask goes to the back of the map, and so comes round again in this same loop.
    for (const [device, [first, ...rest]] of this.#queues) {
      if (this.#sliceEndsAt === null) this.#beginSlice();
      else if (this.#deps.clocks.monotonic() >= this.#sliceEndsAt) return;
      this.#queues.delete(device);
      if (rest.length > 0) this.#queues.set(device, rest);
      if (first) this.#answer(first);
    }
  }

  #beginSlice(): void {
    this.#sliceEndsAt = this.#deps.clocks.monotonic() + TIME_SLICE_MS;
    this.#deps.defer(() => {
      this.#sliceEndsAt = null;
      this.#drain();
    });
  }

  /** `judge` and `review` are aliases of the questions of those names, each with a reply of its own type. */
  #answer({ session, message }: QueuedQuestion): void {
    const { connection } = session;
    if (message.type === 'review') return this.#answerReview(session, message.table);
    const { number } = message;
    if (message.type === 'ask') {
      this.#ask(session, message.question, (answer) => connection.send({ type: 'answer', number, answer }));
    } else {
      const question = { ...message, about: 'judge' } as const;
      this.#ask(session, question, (answer) => connection.send({ type: 'ruling', number, answer }));
    }
  }

  /** Of the `review` messages that arrive while one is being answered, only the last is kept. */
  #answerReview(session: Session, table: TableId): void {
    const { connection } = session;
    const isBusy = this.#latestReview.has(connection);
    this.#latestReview.set(connection, table);
    if (isBusy) return;
    this.#ask(session, { about: 'review', table }, (answer) => {
      const next = this.#latestReview.get(connection) ?? table;
      this.#latestReview.delete(connection);
      connection.send({ type: 'review', table, answer });
      if (next !== table) this.#answerReview(session, next);
    });
  }

  #ask<About extends Topic>(
    session: Session,
    question: QuestionAbout<About>,
    reply: (answer: Outcome<Answers[About]>) => void,
  ): void {
    const { state, sessions, clocks } = this.#deps;
    const device = state.device(session.device);
    if (!device) return;
    const context = { ...this.#deps, device, asker: session, presence: sessions.presence, wall: clocks.wall() };
    const answer = answerQuestion(question, context);
    if (answer instanceof Promise) void answer.then(reply);
    else reply(answer);
  }
}
