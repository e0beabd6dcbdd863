import type { ClientMessage, Hello } from '../../../shared/protocol/client-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { runOnce, type CommandMessage } from '../commands/commands.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import type { QuestionQueue } from './question-queue.ts';
import type { Connection, Session } from './session.ts';
import type { Sessions } from './sessions.ts';

/** From one device. It leaves room for a full outbox to be sent again before the first copy has run. */
const MAX_QUEUED = 2 * LIMITS.messageBurst;

/** From one device, so that however much it sends at once, the others' moves get their turn. */
const MAX_PER_COMMIT = 16;

interface InboxDeps {
  readonly state: HouseState;
  readonly sessions: Sessions;
  readonly questions: QuestionQueue;
  scheduleFlush(): void;
}

interface QueuedCommand {
  readonly session: Session;
  readonly message: CommandMessage;
}

/** Routes what clients send, and holds their commands until a commit has saved them. */
export class Inbox {
  readonly #deps: InboxDeps;
  #commands: QueuedCommand[] = [];

  constructor(deps: InboxDeps) {
    this.#deps = deps;
  }

  get hasCommands(): boolean {
    return this.#commands.length > 0;
  }

  receive(connection: Connection, message: Exclude<ClientMessage, Hello>): void {
    const { sessions, questions } = this.#deps;
    const session = sessions.on(connection);
    if (!session) return connection.disconnect('bad-message');

    switch (message.type) {
      case 'ping':
        return connection.send({ type: 'pong' });
      case 'ask':
      case 'judge':
      case 'review':
        return questions.add(session, message);
      case 'watch':
        sessions.watch(session, message.watching);
        return this.#deps.scheduleFlush();
      case 'command': {
        const queued = this.#commands.filter((command) => command.session.device === session.device);
        if (queued.length >= MAX_QUEUED) connection.disconnect('too-fast');
        else this.#commands.push({ session, message });
        return this.#deps.scheduleFlush();
      }
    }
  }

  close(connection: Connection, { discardCommands }: { readonly discardCommands: boolean }): void {
    const { sessions, questions } = this.#deps;
    const session = sessions.on(connection);
    if (session) questions.discard(session);
    sessions.close(connection);
    if (discardCommands) this.#commands = this.#commands.filter((command) => command.session.connection !== connection);
  }

  clearCommands(): void {
    this.#commands = [];
  }

  /** Runs the next batch on the draft. Returns what to do once that is saved: until then the batch stays queued. */
  runCommands(context: CommandContext): () => void {
    const { now, later } = nextBatch(this.#commands);
    const replies = now.map((command) => this.#run(command, context));
    return () => {
      this.#commands = later;
      if (later.length > 0) this.#deps.scheduleFlush();
      for (const reply of replies) reply();
    };
  }

  #run({ session, message }: QueuedCommand, context: CommandContext): () => void {
    const { state, sessions } = this.#deps;
    const device = state.device(session.device);
    const drafted = state.ack(session.device, session.stream);
    const before = drafted && drafted.last > session.ack.last ? drafted : session.ack;
    if (!device) return () => session.connection.disconnect('removed');
    if (message.number > before.last + 1) return () => session.connection.disconnect('bad-message');
    const ack = runOnce(state, device, session.stream, before, message, context);
    return () => sessions.acknowledge(session, ack);
  }
}

/** The commands that go into the next commit, and those that wait for a later one. Each device's stay in order. */
function nextBatch(commands: readonly QueuedCommand[]): Record<'now' | 'later', QueuedCommand[]> {
  const counts = new Map<DeviceId, number>();
  const now: QueuedCommand[] = [];
  const later: QueuedCommand[] = [];
  for (const command of commands) {
    const count = (counts.get(command.session.device) ?? 0) + 1;
    counts.set(command.session.device, count);
    (count <= MAX_PER_COMMIT ? now : later).push(command);
  }
  return { now, later };
}
