import type { Command } from '../../shared/protocol/commands.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import type { HostClient } from '../link/host-client.svelte.ts';
import { goToTable } from '../link/route.svelte.ts';

type Opening = Omit<Extract<Command, { type: 'open-table' }>, 'type' | 'usual'>;

let openedToPlayAgain: TableId | undefined;

/** Opens a table as this device's person last had it, and goes to it. */
export function openTable(host: HostClient, opening: Opening): Promise<TableId | undefined> {
  return open(host, { type: 'open-table', usual: true, ...opening });
}

export async function playAgain(host: HostClient): Promise<void> {
  await open(host, { type: 'play-again' });
}

/** Starts a game that counts on the ladder, and goes to it. */
export async function playRatedGame(host: HostClient, level: string, options: unknown): Promise<void> {
  await open(host, { type: 'play-rated', level, options });
}

/** True once for the table that Play again opened, which needs no press of Start. */
export function takeAutoStart(table: TableId): boolean {
  const startsItself = openedToPlayAgain === table;
  openedToPlayAgain = undefined;
  return startsItself;
}

async function open(host: HostClient, command: Command): Promise<TableId | undefined> {
  if (host.pending(command.type).length > 0) return undefined;
  const { table } = await host.send(command);
  openedToPlayAgain = command.type === 'play-again' ? table : undefined;
  if (table !== undefined) goToTable(table);
  return table;
}
