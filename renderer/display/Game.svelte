<script lang="ts">
  import { pageOf } from '../games.ts';
  import { useLink } from '../link/link.svelte.ts';
  import { Sitting, type StartedTable } from '../table/sitting.svelte.ts';

  const { table }: { table: StartedTable } = $props();
  const sitting = new Sitting(useLink(), () => table);
  const { Display } = $derived(pageOf(table.kind));
</script>

<Display {sitting} />
