import { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import type { Host } from '../../host/host.ts';
import { withHouseFlags, type HouseFlags } from '../terminal/options.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';

export function serveCommand(): Command {
  return withHouseFlags(new Command('serve'))
    .description('run a house with no window, open to the network unless --host says otherwise')
    .action(async (flags: HouseFlags) => {
      await serve(flags, true);
    });
}

/** Starts the house, prints its links, and runs until the process is told to stop. */
export async function serve(flags: HouseFlags, open: boolean): Promise<Host> {
  // Loaded here, so that the commands that need no house do not wait for SQLite.
  const { startHost } = await import('../../host/host.ts');
  const { selfTestLines } = await import('./self-test.ts');
  const host = await startHost({ ...flags, open, log: printMessage, selfTest: selfTestLines });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => void host.close());

  const { url, joinUrl, ownerUrl } = host;
  const forGuests = host.house.settings.open
    ? ['', renderUnicodeCompact(joinUrl, { border: 2 }), '', `Guests scan the code, or open:  ${joinUrl}`]
    : [];
  const lines = [
    `${host.house.settings.name} is ready.`,
    ...forGuests,
    `Your own link (keep it private): ${ownerUrl}`,
    'Press Ctrl+C to stop. Every move is already saved.',
  ];
  printResult(flags.json, { url, joinUrl, ownerUrl }, lines.join('\n'));
  return host;
}
