<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/form/Select.svelte';
  import { levelChoices, usualLevel } from '../ui/levels.ts';

  /** `seats` are those that this device may hand to a computer. */
  const { table, seats, ondone }: { table: TableView; seats: readonly number[]; ondone: () => void } = $props();
  const host = useHost();
  let chosen = $state<string>();
  const level = $derived(chosen ?? usualLevel(table.kind));

  function handOver(seat: number): void {
    void host.send({ type: 'hand-to-computer', table: table.id, seat, level });
    ondone();
  }
</script>

<div class="stack">
  <Select label="Level" value={level} choices={levelChoices(table)} onchange={(id) => (chosen = id)} />
  {#each seats as seat (seat)}
    <Button icon={Bot} onclick={() => handOver(seat)}>Play for {table.seats[seat]?.name}</Button>
  {/each}
</div>
