<script lang="ts">
  import type { Companion } from '../../../shared/bananagrams/companion/game.ts';
  import type { TableClient } from '../../table/sitting.svelte.ts';
  import Fetched from '../../ui/Fetched.svelte';

  /** Fetched when a table of this kind is opened, to keep a phone's first load small. */
  const { client }: { client: TableClient<Companion> } = $props();
</script>

<Fetched module={import('./Screen.svelte')}>
  {#snippet children(Screen)}<Screen sitting={client} />{/snippet}
</Fetched>
