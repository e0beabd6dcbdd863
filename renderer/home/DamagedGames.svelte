<script lang="ts">
  import type { TableId } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { counted } from '../ui/format.ts';

  const { tables }: { tables: readonly TableId[] } = $props();
  const host = useHost();

  function remove(damaged: readonly TableId[]): void {
    askToConfirm({
      title: `Delete ${counted(damaged.length, 'damaged game')}?`,
      text: 'An earlier backup is then the only way to get anything of them back.',
      yes: 'Delete',
      onyes: () => {
        for (const table of damaged) void host.send({ type: 'delete-table', table });
      },
    });
  }
</script>

<section class="card stack" aria-label="Damaged games">
  <p>{counted(tables.length, 'saved game')} could not be read. Nothing has been deleted, and the rest are fine.</p>
  <Button onclick={() => remove(tables)}>Delete what cannot be read</Button>
</section>
