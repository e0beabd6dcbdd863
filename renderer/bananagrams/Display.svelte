<script lang="ts">
  import type { Bananagrams } from '../../shared/bananagrams/game.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import PauseCover from '../table/PauseCover.svelte';
  import Countdown from './common/Countdown.svelte';
  import Counters from './common/Counters.svelte';
  import GridPicture from './common/GridPicture.svelte';
  import Inspections from './common/Inspections.svelte';
  import Players from './common/Players.svelte';
  import { latestNews, WAY_NAMES } from './common/wording.ts';
  import Results from './results/Results.svelte';

  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table, nameOf } = $derived(client);
  const news = $derived(table.pause ? undefined : latestNews(game, nameOf));
</script>

{#if game.result}
  <Results {client} result={game.result} fill />
{:else if game.inspections.length > 0 && !table.pause}
  <Inspections {client} fill />
{:else}
  <div class="game">
    <header class="one-row">
      <h1 class="clip">{news?.text ?? `Bananagrams: ${WAY_NAMES[game.rules.way].title}`}</h1>
      <Counters {client} />
    </header>
    <div class="felt">
      {#if game.layout}
        <GridPicture grid={game.layout.grid} bad={game.badWords} />
      {:else}
        <div class="lanes" style:font-size="min(2em, 30cqh / {table.seats.length})">
          <Players {game} seats={table.seats} lanes />
        </div>
      {/if}
      {#if game.phase === 'countdown'}<Countdown msLeft={(game.until ?? 0) - client.now} />{/if}
      {#if table.pause}<PauseCover pause={table.pause} />{/if}
    </div>
    {#if game.layout}<Players {game} seats={table.seats} />{/if}
  </div>
{/if}

<style>
  .game {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    height: 100%;
  }
  header {
    gap: 0.4em;
    font-size: 1.3em;
  }
  h1 {
    flex: 1;
    font-size: 1.5em;
    font-weight: 900;
  }
  .felt {
    position: relative;
    display: grid;
    flex: 1;
    border-radius: 0.8em;
    background: var(--felt);
    box-shadow: 0 0 0 0.2em var(--frame);
    container-type: size;
  }
  .lanes {
    align-self: center;
    padding: 0 4cqw;
  }
</style>
