<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import { useGames } from './game-page.ts';
  import { isNextGameOffered } from './NextGame.svelte';

  /** Tells a player who is still looking over a finished game that they have a seat at the next. */
  let { table, dismissed = $bindable() }: { table: TableView; dismissed: string } = $props();
  const host = useHost();
  const games = useGames();
  const next = $derived(table.nextTable);

  const news = $derived.by(() => {
    const isMine = (seat: number): boolean => next?.seats[seat]?.device === host.view?.house.you.id;
    if (!next?.seats.some((_, seat) => isMine(seat))) return '';
    const game = games[next.kind].title;
    const isRematch = next.kind === table.kind;
    if (next.status === 'gathering') {
      return isRematch
        ? t('A rematch is being set up, with a seat for you.')
        : t('A game of {game} is being set up, with a seat for you.', { game });
    }
    if (next.toAct.some(isMine)) {
      return isRematch
        ? t('A rematch has started, and is waiting for you.')
        : t('A game of {game} has started, and is waiting for you.', { game });
    }
    return isRematch ? t('A rematch has started.') : t('A game of {game} has started.', { game });
  });
</script>

{#if next && news !== '' && news !== dismissed && !isNextGameOffered()}
  <Banner label={t('The next game')}>
    {news}
    {#snippet actions()}
      <Button onclick={() => (dismissed = news)}>{t('Not yet')}</Button>
      <Button look="primary" onclick={() => goToTable(next.id)}>{t('Join the next game')}</Button>
    {/snippet}
  </Banner>
{/if}
