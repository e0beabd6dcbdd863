<script lang="ts">
  import MessageScreen from '../frame/MessageScreen.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import Setup from '../setup/Setup.svelte';
  import Button from '../ui/Button.svelte';
  import GameScreen from './GameScreen.svelte';

  const { id }: { id: number } = $props();
  const host = useHost();

  const arrived = $derived(host.view?.watching === id);
  const table = $derived(host.view?.table);
</script>

{#if !arrived}
  <MessageScreen title="Opening the table…" />
{:else if !table}
  <MessageScreen title="That game is no longer here">
    <Button look="primary" onclick={() => goHome(host.endpoint)}>Home</Button>
  </MessageScreen>
{:else if table.status === 'gathering'}
  <Setup {table} />
{:else}
  <GameScreen {table} />
{/if}
