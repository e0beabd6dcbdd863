<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { TableView } from '../../../shared/protocol/views.ts';
  import { winnersOf } from '../../table/seats.ts';
  import GridPicture from '../common/GridPicture.svelte';
  import Race from './Race.svelte';

  const { table }: { table: TableView<Bananagrams> } = $props();
  const { game, pause, standings } = $derived(table);
  const winner = $derived(standings && winnersOf(standings)[0]);
  const shown = $derived(game?.layout ?? game?.result?.grids.find(({ seat }) => seat === winner));
</script>

<div class="banana">
  {#if shown}
    <GridPicture grid={pause ? [] : shown.grid} />
  {:else if game}
    <Race table={{ ...table, game }} small />
  {/if}
</div>

<style>
  div {
    height: 100%;
  }
</style>
