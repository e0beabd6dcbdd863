import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { runOnce, type CommandMessage } from '../commands/commands.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import type { Connection, Session } from './session.ts';
import type { Sessions } from './sessions.ts';

/** From one device. It leaves room for a full outbox to be sent again before the first copy has run. */
const MAX_QUEUED = 2 * LIMITS.messageBurst;

/** From one device, so that however much it sends at once, the others' moves get their turn. */
const MAX_PER_COMMIT = 16;

interface QueuedCommand {
  readonly session: Session;
  readonly message: CommandMessage;
  readonly refusal?: Refusal;
}

/** Holds the clients' commands until a commit has saved them. */
export class Inbox {
  #commands: QueuedCommand[] = [];

  get hasCommands(): boolean {
    return this.#commands.length > 0;
  }

  add(session: Session, message: CommandMessage): void {
    const queued = this.#commands.filter((command) => command.session.device === session.device);
    if (queued.length >= MAX_QUEUED) session.connection.disconnect('too-fast');
    else this.#commands.push({ session, message });
  }

  discardFrom(connection: Connection): void {
    this.#commands = this.#commands.filter((command) => command.session.connection !== connection);
  }

  /** They must still be answered, or their clients would send them again. */
  refuseWaiting(refusal: Refusal): void {
    this.#commands = this.#commands.map((command) => ({ ...command, refusal }));
  }

  /** Runs the next batch on the draft. Returns what to do once that is saved: until then the batch stays queued. */
  runBatch(state: HouseState, sessions: Sessions, context: CommandContext): () => void {
    const { now, later } = nextBatch(this.#commands);
    const replies = now.map(({ session, message, refusal }) => {
      const device = state.device(session.device);
      const drafted = state.ack(session.device, session.stream);
      const before = drafted && drafted.last > session.ack.last ? drafted : session.ack;
      if (!device) return () => session.connection.disconnect('removed');
      if (message.number > before.last + 1) return () => session.connection.disconnect('bad-message');
      const ack = runOnce(state, device, session.stream, before, { ...message, refusal }, context);
      return () => sessions.acknowledge(session, ack);
    });
    return () => {
      this.#commands = later;
      for (const reply of replies) reply();
    };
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
