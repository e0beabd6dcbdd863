<script lang="ts">
  import type { TableId } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { plural, t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';

  const { tables }: { tables: readonly TableId[] } = $props();
  const host = useHost();

  function remove(damaged: readonly TableId[]): void {
    askToConfirm({
      title: plural(damaged.length, 'Delete {count} damaged game?', 'Delete {count} damaged games?'),
      text: t('An earlier backup is then the only way to get anything of them back.'),
      yes: t('Delete'),
      onyes: () => {
        for (const table of damaged) void host.send({ type: 'delete-table', table });
      },
    });
  }
</script>

<section class="card stack" aria-label={t('Damaged games')}>
  <p>
    {plural(
      tables.length,
      '{count} saved game could not be read. Nothing has been deleted, and the rest are fine.',
      '{count} saved games could not be read. Nothing has been deleted, and the rest are fine.',
    )}
  </p>
  <Button onclick={() => remove(tables)}>{t('Delete what cannot be read')}</Button>
</section>
