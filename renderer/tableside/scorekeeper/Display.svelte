<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
  import ScrabbleDisplay from '../../scrabble/Display.svelte';
  import Unseen from '../../scrabble/Unseen.svelte';
  import type { TableClient } from '../../table/sitting.svelte.ts';
  import Gaps from './Gaps.svelte';
  import { freshRuling } from './ruling.svelte.ts';
  import RulingCover from './RulingCover.svelte';

  const { sitting }: { sitting: TableClient<Scorekeeper> } = $props();
  const ruling = freshRuling(() => sitting.game);
</script>

<ScrabbleDisplay {sitting}>
  {#snippet overBoard()}
    {#if ruling.current}<RulingCover {sitting} ruling={ruling.current} />{/if}
  {/snippet}
  {#snippet foot()}
    <Gaps gaps={sitting.game.gaps} />
    <div class="card"><Unseen game={sitting.game} /></div>{/snippet}
</ScrabbleDisplay>

<style>
  div {
    padding: 0.4em 0.7em;
    font-size: 0.66em;
  }
</style>
