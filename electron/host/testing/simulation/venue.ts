import type { ProtocolState } from '../../../../e2e/harness/clients.ts';
import type { Rng } from '../../../../e2e/harness/rng.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Reply, TableId, View } from '../../../../shared/protocol/views.ts';

/** A page, whatever carries its messages. */
export interface PlayerClient {
  readonly name: string;
  readonly protocol: ProtocolState;
  readonly view: View | undefined;
}

/** A command's reply, once its page has it. */
export interface PendingReply {
  readonly reply: Reply | undefined;
}

/** All that the simulated people need of the world, so that they can visit a real host as well as a simulated one. */
export interface Environment {
  readonly luck: Rng;
  /** After so many rounds of waiting, a game or a command is stuck. */
  readonly mostRoundsWaiting: number;
  newClient(name?: string): PlayerClient;
  closeClient(phone: PlayerClient): void;
  post(phone: PlayerClient, command: Command): PendingReply;
  hasEnded(table: TableId): boolean;
  /** For the tally of what was reached. */
  note(reached: string): void;
  began(table: TableId): void;
  finished(table: TableId, witness: PlayerClient): void;
}
