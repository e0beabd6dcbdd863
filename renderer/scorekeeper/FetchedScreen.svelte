<script lang="ts">
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** Fetched when a table of this kind is opened, to keep a phone's first load small. */
  const { client }: { client: TableClient<Scorekeeper> } = $props();
</script>

<Lazy module={import('./Screen.svelte')}>
  {#snippet children(Screen)}<Screen {client} />{/snippet}
</Lazy>
