<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
  import type { TableClient } from '../../table/sitting.svelte.ts';
  import Fetched from '../../ui/Fetched.svelte';

  /** Fetched when a table of this kind is opened, to keep a phone's first load small. */
  const { sitting }: { sitting: TableClient<Scorekeeper> } = $props();
</script>

<Fetched module={import('./Screen.svelte')}>
  {#snippet children(Screen)}<Screen {sitting} />{/snippet}
</Fetched>
