<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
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
    const game = next.kind === table.kind ? 'A rematch' : `A game of ${games[next.kind].title}`;
    if (next.status === 'gathering') return `${game} is being set up, with a seat for you.`;
    return next.toAct.some(isMine) ? `${game} has started, and is waiting for you.` : `${game} has started.`;
  });
</script>

{#if next && news !== '' && news !== dismissed && !isNextGameOffered()}
  <Banner label="The next game">
    {news}
    {#snippet actions()}
      <Button onclick={() => (dismissed = news)}>Not yet</Button>
      <Button look="primary" onclick={() => goToTable(next.id)}>Join the next game</Button>
    {/snippet}
  </Banner>
{/if}
