<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { absentFrom } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { listed } from '../ui/format.ts';

  const { table, whyNot }: { table: TableView; whyNot: string | undefined } = $props();
  const host = useHost();
  let wanted = $state(false);

  // Where no device can be shared, everyone plays at once, and a latecomer would lose by it. Turns can wait.
  const awaited = $derived(table.sharesDevice ? [] : absentFrom(table));

  function start(): void {
    wanted = false;
    void host.send({ type: 'start', table: table.id }, ['already-started']);
  }

  $effect(() => {
    if (wanted && awaited.length === 0) untrack(start);
  });
</script>

<Button look="primary" icon={Play} disabledBecause={whyNot} onclick={() => (wanted = true)}>Start</Button>

{#if wanted && awaited.length > 0}
  <Dialog title="Waiting for {listed(awaited)}" onclose={() => (wanted = false)}>
    <p>The race starts as soon as everyone has this game on their screen.</p>
    {#snippet actions()}
      <Button onclick={() => (wanted = false)}>Cancel</Button>
      <Button onclick={start}>Start anyway</Button>
    {/snippet}
  </Dialog>
{/if}
