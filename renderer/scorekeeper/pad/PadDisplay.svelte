<script lang="ts">
  import { describeEnding, describeTurn, headline } from '../../scrabble/common/wording.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import Paper from './Paper.svelte';

  /** The pad, for a TV. */
  const { client, cover }: Pick<WayProps, 'client' | 'cover'> = $props();
  const { game, table, nameOf } = $derived(client);
  const latest = $derived(game.turns.findLast(({ type }) => type !== 'turn-lost'));
</script>

<div class="display" style:--players={table.seats.length}>
  <header>
    <h1 class="clip">{headline(game, null, nameOf)}</h1>
    {#if game.result}
      <p>{describeEnding(game.result, nameOf)}</p>
    {:else if latest}<p>{describeTurn(latest, nameOf)}</p>{/if}
  </header>
  <div class="paper">
    <Paper {client} />
    {#if table.pause}<PauseCover pause={table.pause} />{/if}
    {@render cover()}
  </div>
</div>

<style>
  .display {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, calc(16em + 9em * var(--players)));
    justify-content: center;
    gap: 0.6em;
    height: 100%;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }
  h1 {
    flex: none;
    max-width: 100%;
    font-size: 2em;
    font-weight: 900;
  }
  p {
    font-size: 1.3em;
    text-align: right;
  }
  .paper {
    --pad-row: 2.3em;
    position: relative;
    min-height: 0;
    border-radius: 0.6em;
    font-size: 1.55em;
  }
</style>
