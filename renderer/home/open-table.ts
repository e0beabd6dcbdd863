import type { Kind } from '../../shared/games.ts';
import type { HostClient } from '../link/host-client.svelte.ts';
import { goToTable } from '../link/route.svelte.ts';

/** Opens a table with this device's person in the first seat, and goes to it. */
export async function openTable(host: HostClient, kind: Kind): Promise<void> {
  if (host.pending('open-table').length > 0) return;
  const { table } = await host.send({ type: 'open-table', kind });
  if (table !== undefined) goToTable(host.endpoint, table);
}
