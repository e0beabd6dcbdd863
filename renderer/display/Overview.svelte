<script lang="ts">
  import type { DisplayView, HouseView, TableId } from '../../shared/protocol/views.ts';
  import Tonight from '../table/Tonight.svelte';
  import TableCard from './TableCard.svelte';

  /** Every game in the house, at a glance. */
  const { display, house, onpick }: { display: DisplayView; house: HouseView; onpick: (table: TableId) => void } =
    $props();
  const { games, pictured } = $derived(display);
  const columns = $derived(games.length <= 3 ? games.length : games.length === 4 ? 2 : games.length <= 9 ? 3 : 4);
</script>

<div class="screen">
  <header class="one-row">
    <h1 class="clip grow">{house.name}</h1>
    <Tonight tally={house.tonight} limit={4} />
  </header>
  <ul style:--columns={columns} style:font-size="{games.length <= 4 ? 1 : games.length <= 6 ? 1.2 : 0.78}em">
    {#each games as summary (summary.id)}
      <TableCard
        {summary}
        table={pictured.find(({ id }) => id === summary.id)}
        isWide={games.length === 4}
        onpick={() => onpick(summary.id)}
      />
    {/each}
  </ul>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    height: 100%;
  }
  h1 {
    font-size: 2em;
    font-weight: 900;
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.8em;
  }
</style>
