import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Reply, TableId, View } from '../../../../shared/protocol/views.ts';
import type { Client } from '../client.ts';
import type { Luck } from './luck.ts';

/** A page, whatever carries its messages. */
export interface Handset {
  readonly name: string;
  readonly client: Client;
  readonly view: View | undefined;
}

/** A command's reply, once its page has it. */
export interface Awaited {
  readonly heard: Reply | undefined;
}

/** All that the simulated people need of the world, so that they can visit a real host as well as a simulated one. */
export interface Venue {
  readonly luck: Luck;
  /** After so many rounds of waiting, a game or a command is stuck. */
  readonly mostRoundsWaiting: number;
  newPhone(name?: string): Handset;
  putAway(phone: Handset): void;
  post(phone: Handset, command: Command): Awaited;
  hasEnded(table: TableId): boolean;
  /** For the tally of what was reached. */
  note(reached: string): void;
  began(table: TableId): void;
  finished(table: TableId, witness: Handset): void;
}
