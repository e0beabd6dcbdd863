<script lang="ts">
  import type { TableSummary } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { goToTable } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { useGames } from '../../table/game-page.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Faces from '../../ui/Faces.svelte';

  /** Somebody has asked this device to their table. */
  const { table, by }: { table: TableSummary; by: string } = $props();
  const host = useHost();
  const games = useGames();
  const { title, isTableside } = $derived(games[table.kind]);

  async function answer(agree: boolean): Promise<void> {
    const { id } = table;
    if (host.pending('answer-offer').length > 0) return;
    const { refusal } = await host.send({ type: 'answer-offer', table: id, agree });
    if (agree && !refusal) goToTable(id);
  }
</script>

<Banner label={t('An invitation')}>
  <span class="one-row">
    <Faces people={table.seats} />
    {isTableside
      ? t('{by} has put your name down in the {title}.', { by, title })
      : t('{by} has a seat for you at {title}.', { by, title })}
  </span>
  {#snippet actions()}
    <Button onclick={() => void answer(false)}>{isTableside ? t('OK') : t('Not now')}</Button>
    <Button look="primary" onclick={() => void answer(true)}>{isTableside ? t('Open it') : t('Take the seat')}</Button>
  {/snippet}
</Banner>
