<script lang="ts">
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import UnseenTiles from '../scrabble/common/UnseenTiles.svelte';
  import ScrabbleDisplay from '../scrabble/display/Display.svelte';
  import type { TableClient } from '../table/client.svelte.ts';
  import IncompleteNote from './board/IncompleteNote.svelte';
  import { latestRuling } from './challenge/ruling.svelte.ts';
  import RulingOverlay from './challenge/RulingOverlay.svelte';
  import PadDisplay from './pad/PadDisplay.svelte';

  const { client }: { client: TableClient<Scorekeeper> } = $props();
  const { game } = $derived(client);
  const ruling = latestRuling(() => game);

  /** A board that lacks most of its words is not worth the room. */
  const showsBoard = $derived.by(() => {
    const plays = game.turns.filter(({ type }) => type === 'played').length;
    return game.board.length > 0 && game.gaps.length <= 2 * Math.max(plays, 1);
  });
</script>

{#snippet verdict()}
  {#if ruling.current}<RulingOverlay {client} ruling={ruling.current} />{/if}
{/snippet}

{#if showsBoard}
  <ScrabbleDisplay {client} boardOverlay={verdict}>
    {#snippet footer()}
      <IncompleteNote gaps={game.gaps} />
      <div class="card"><UnseenTiles {game} /></div>
    {/snippet}
  </ScrabbleDisplay>
{:else}
  <PadDisplay {client} cover={verdict} />
{/if}

<style>
  div {
    padding: 0.4em 0.7em;
    font-size: 0.66em;
  }
</style>
