<script lang="ts">
  import { untrack } from 'svelte';
  import { describeTurn, headline } from '../../scrabble/common/wording.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import Paper from './Paper.svelte';

  /** The pad, for a TV. */
  const { client, cover }: Pick<WayProps, 'client' | 'cover'> = $props();
  const { game, table, nameOf } = $derived(client);
  const latest = $derived(game.turns.findLast(({ type }) => type !== 'turn-lost'));
  const isNews = untrack(() => !game.result);
</script>

<div class={['display', { over: game.result }]} style:--players={table.seats.length}>
  {#if game.result}
    {const { result } = $derived(game)}
    <div class="ending">
      <Lazy module={import('../../scrabble/results/ScrabbleEnding.svelte')}>
        {#snippet children(Ending)}{#if result}<Ending {client} {result} {isNews} />{/if}{/snippet}
      </Lazy>
    </div>
  {:else}
    <header>
      <h1 class="clip">{headline(game, null, nameOf)}</h1>
      {#if latest}<p>{describeTurn(latest, nameOf)}</p>{/if}
    </header>
  {/if}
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
  .over {
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }
  .over .paper {
    font-size: 1em;
  }
  .ending {
    display: grid;
    min-height: 0;
    font-size: min(1em, 90vh / (14 + 5 * var(--players)));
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
