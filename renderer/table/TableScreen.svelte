<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';
  import Doorstep from '../lobby/Doorstep.svelte';
  import SetUp from '../lobby/SetUp.svelte';
  import Button from '../ui/Button.svelte';
  import GameScreen from './GameScreen.svelte';

  const { id }: { id: number } = $props();
  const link = useLink();

  // The last table is held on to, so that a screen on its way out never reads from nothing.
  let last: TableView | null = null;
  const arrived = $derived(link.view?.watching === id);
  const exists = $derived(arrived && link.view?.table !== null);
  const table = $derived((last = (arrived ? link.view?.table : null) ?? last));
</script>

{#if !arrived}
  <Doorstep title="Opening the table…" />
{:else if !exists || !table}
  <Doorstep title="That game is no longer here">
    <Button look="primary" onclick={() => go(`${link.way.base}/`)}>Home</Button>
  </Doorstep>
{:else if table.status === 'gathering'}
  <SetUp {table} />
{:else}
  <GameScreen {table} />
{/if}
