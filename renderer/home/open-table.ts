import type { Kind } from '../../shared/games.ts';
import type { HostClient } from '../link/host-client.svelte.ts';
import { goToTable } from '../link/route.svelte.ts';

/** Opens a table with this device's person in the first seat, and goes to it. */
export async function openTable(link: HostClient, kind: Kind): Promise<void> {
  if (link.pending('open-table').length > 0) return;
  const { table } = await link.send({ type: 'open-table', kind });
  if (table !== undefined) goToTable(link.endpoint, table);
}
