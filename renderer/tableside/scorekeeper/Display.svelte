<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import UnseenTiles from '../../scrabble/common/UnseenTiles.svelte';
  import ScrabbleDisplay from '../../scrabble/Display.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Gaps from './Gaps.svelte';
  import { latestRuling } from './ruling.svelte.ts';
  import RulingCover from './RulingCover.svelte';

  const { client }: { client: TableClient<Scorekeeper> } = $props();
  const ruling = latestRuling(() => client.game);
</script>

<ScrabbleDisplay {client}>
  {#snippet overBoard()}
    {#if ruling.current}<RulingCover {client} ruling={ruling.current} />{/if}
  {/snippet}
  {#snippet foot()}
    <Gaps gaps={client.game.gaps} />
    <div class="card"><UnseenTiles game={client.game} /></div>{/snippet}
</ScrabbleDisplay>

<style>
  div {
    padding: 0.4em 0.7em;
    font-size: 0.66em;
  }
</style>
