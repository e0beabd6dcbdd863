<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { useHost } from '../link/host-client.svelte.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import GameDisplay from './GameDisplay.svelte';
  import JoinScreen from './JoinScreen.svelte';

  /** The house for a TV. The host chooses the table, and sends only what is public. */
  const host = useHost();
  const view = $derived(host.view);
  let fullScreen = $state<Element | null>(null);
</script>

<svelte:document bind:fullscreenElement={fullScreen} />

<main>
  {#if view?.table?.game && view.table.viewer === null}
    {#key view.table.id}<GameDisplay table={view.table} />{/key}
  {:else if view?.lobby}
    <JoinScreen house={view.house} lobby={view.lobby} table={view.table} />
  {/if}
</main>
<div class="corner">
  {#if !host.online}<Banner label="Connection">Reconnecting…</Banner>{/if}
  {#if !fullScreen && document.fullscreenEnabled}
    <span class="full">
      <Button icon={Maximize} label="Full screen" onclick={() => void document.documentElement.requestFullscreen()} />
    </span>
  {/if}
</div>

<style>
  /* Everything is sized in ems of the screen, so 1080p and 4K look alike from the sofa. */
  main {
    position: fixed;
    inset: 3vmin;
    container-type: size;
    font-size: min(3.1vmin, 1.9vmax);
  }
  .corner {
    position: fixed;
    right: 0.75rem;
    bottom: 0.75rem;
    display: flex;
    gap: 0.5rem;
  }
  .full {
    opacity: 0.35;
  }
  .full:hover,
  .full:focus-within {
    opacity: 1;
  }
</style>
