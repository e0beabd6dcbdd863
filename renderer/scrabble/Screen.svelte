<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scrabble } from '../../shared/scrabble/types.ts';
  import type { TableClient } from '../table/sitting.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Aftermath from './Aftermath.svelte';
  import { giveCues } from './cues.svelte.ts';
  import Table from './Table.svelte';

  const { sitting }: { sitting: TableClient<Scrabble> } = $props();
  giveCues(untrack(() => sitting));
</script>

<Aftermath {sitting}>
  {#snippet children(showResult)}
    <Table {sitting}>
      {#snippet whenOver()}<Button look="primary" onclick={showResult}>Result and rematch</Button>{/snippet}
    </Table>
  {/snippet}
</Aftermath>
