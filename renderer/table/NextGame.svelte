<script lang="ts" module>
  let onScreen = $state(0);

  /** Whether these buttons are on screen, so that nothing else need offer the next game. */
  export function isNextGameOffered(): boolean {
    return onScreen > 0;
  }
</script>

<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount } from 'svelte';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import type { TableClient } from './client.svelte.ts';
  import { digitalGames, useGames } from './game-page.ts';

  interface Props {
    client: Pick<TableClient, 'table' | 'seats' | 'rematch'>;
    /** For the rematch, where they should differ from this game's. */
    options?: unknown;
    /** What to call it. */
    again?: string;
  }

  /** The buttons after a finished game. A rematch and a switch of game both keep the seats. */
  const { client, options, again = t('Rematch') }: Props = $props();
  const { table, seats } = $derived(client);
  const games = useGames();
  // An older house says only that there was a rematch.
  const hasNext = $derived(table.nextTable === undefined ? table.next !== null : table.nextTable !== null);
  const canSwitch = $derived(!hasNext && !games[table.kind].isTableside);

  onMount(() => {
    onScreen++;
    return () => onScreen--;
  });
</script>

<Button onclick={() => goHome()}>{t('Home')}</Button>
{#if seats.length > 0}
  {#each digitalGames(games).filter(({ kind }) => kind !== table.kind && canSwitch) as { kind, title } (kind)}
    <Button onclick={() => void client.rematch({ kind, usual: true })}>{t('Play {game}', { game: title })}</Button>
  {/each}
  <Button look="primary" icon={RotateCcw} onclick={() => void client.rematch({ options })}>
    {hasNext ? t('Join the next game') : again}
  </Button>
{/if}
