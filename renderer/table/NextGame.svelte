<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../ui/Button.svelte';
  import type { TableClient } from './client.svelte.ts';
  import { digitalGames, useGames } from './game-page.ts';

  interface Props {
    client: Pick<TableClient, 'table' | 'seats' | 'rematch' | 'goHome'>;
    /** For the rematch, where they should differ from this game's. */
    options?: unknown;
    /** What to call it. */
    again?: string;
  }

  /** The buttons after a finished game. A rematch and a switch of game both keep the seats. */
  const { client, options, again = 'Rematch' }: Props = $props();
  const { table, seats } = $derived(client);
  const games = useGames();
  const canSwitch = $derived(table.next === null && !games[table.kind].isTableside);
</script>

<Button onclick={() => client.goHome()}>Home</Button>
{#if seats.length > 0}
  {#each digitalGames(games).filter(({ kind }) => kind !== table.kind && canSwitch) as { kind, title } (kind)}
    <Button onclick={() => void client.rematch({ kind })}>Play {title}</Button>
  {/each}
  <Button look="primary" icon={RotateCcw} onclick={() => void client.rematch({ options })}>
    {table.next === null ? again : 'Join the next game'}
  </Button>
{/if}
