<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Timer from '@lucide/svelte/icons/timer';
  import { on } from 'svelte/events';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';

  const { client, onpress }: { client: TableClient<Scorekeeper>; onpress: () => void } = $props();
  const { game, nameOf } = $derived(client);
  const name = $derived(nameOf(game.toMove));
  const label = $derived(game.stoppedAt === null ? `${name} is done` : `Start ${name}’s clock`);
</script>

<!-- A press here must not take the focus from a word that is half typed. -->
<div role="group" aria-label="Clock" {@attach (bar) => on(bar, 'mousedown', (event) => event.preventDefault())}>
  <Button look="primary" icon={Timer} shortcut="Tab" onclick={onpress}>
    {label}
    <KeyCap key="Tab" />
  </Button>
  {#if game.stoppedAt === null}
    <Button look="tool" icon={Square} onclick={() => void client.act({ type: 'stop-clock' })}>Stop</Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    height: 4rem;
  }
  div > :global(:first-child) {
    flex: 1;
    min-width: 0;
    font-size: 1.35rem;
  }
  div > :global(:not(:first-child)) {
    width: 4rem;
  }
</style>
