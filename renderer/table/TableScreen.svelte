<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import Doorstep from '../lobby/Doorstep.svelte';
  import SetUp from '../lobby/SetUp.svelte';
  import Button from '../ui/Button.svelte';
  import GameScreen from './GameScreen.svelte';

  const { id }: { id: number } = $props();
  const link = useHost();

  const arrived = $derived(link.view?.watching === id);
  const table = $derived(link.view?.table);
</script>

{#if !arrived}
  <Doorstep title="Opening the table…" />
{:else if !table}
  <Doorstep title="That game is no longer here">
    <Button look="primary" onclick={() => goHome(link.endpoint)}>Home</Button>
  </Doorstep>
{:else if table.status === 'gathering'}
  <SetUp {table} />
{:else}
  <GameScreen {table} />
{/if}
