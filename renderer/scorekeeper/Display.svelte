<script lang="ts">
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import UnseenTiles from '../scrabble/common/UnseenTiles.svelte';
  import ScrabbleDisplay from '../scrabble/Display.svelte';
  import type { TableClient } from '../table/client.svelte.ts';
  import IncompleteNote from './board/IncompleteNote.svelte';
  import { latestRuling } from './challenge/ruling.svelte.ts';
  import RulingOverlay from './challenge/RulingOverlay.svelte';

  const { client }: { client: TableClient<Scorekeeper> } = $props();
  const ruling = latestRuling(() => client.game);
</script>

<ScrabbleDisplay {client}>
  {#snippet boardOverlay()}
    {#if ruling.current}<RulingOverlay {client} ruling={ruling.current} />{/if}
  {/snippet}
  {#snippet footer()}
    <IncompleteNote gaps={client.game.gaps} />
    <div class="card"><UnseenTiles game={client.game} /></div>{/snippet}
</ScrabbleDisplay>

<style>
  div {
    padding: 0.4em 0.7em;
    font-size: 0.66em;
  }
</style>
