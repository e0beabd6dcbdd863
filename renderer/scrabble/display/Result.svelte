<script lang="ts">
  import type { GameEnded } from '../../../shared/scrabble/model.ts';
  import ShrinkToFit from '../../ending/ShrinkToFit.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import Tonight from '../../table/Tonight.svelte';
  import { isOnRealBoard, type ScrabbleClient } from '../common/client.ts';
  import ScrabbleEnding from '../results/ScrabbleEnding.svelte';
  import Sums from '../results/Sums.svelte';

  /** Those at a real board want to check the sums. Others have them on their own screens, and get the evening's tally. */
  const { client, result, isNews }: { client: ScrabbleClient; result: GameEnded; isNews: boolean } = $props();
  const { game, table } = $derived(client);
  const host = useHost();
</script>

<ShrinkToFit>
  <ScrabbleEnding {client} {result} {isNews} />
  {#if isOnRealBoard(game)}
    <div class="card"><Sums {game} {result} seats={table.seats} /></div>
  {:else}
    <Tonight tally={host.view?.house.tonight} limit={4} />
  {/if}
</ShrinkToFit>

<style>
  .card {
    padding: 0.3em 0.8em;
  }
</style>
