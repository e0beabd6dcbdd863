<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Inspection } from '../../../shared/bananagrams/schemas.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { listed } from '../../ui/format.ts';
  import CardGrid from './CardGrid.svelte';
  import GridPicture from './GridPicture.svelte';
  import WordVerdicts from './WordVerdicts.svelte';

  interface Props {
    client: TableClient<Bananagrams>;
    fill?: boolean;
    /** What can be done about a call that is in doubt. */
    actions?: Snippet<[Inspection]>;
  }

  const { client, fill = false, actions }: Props = $props();
  const { game, nameOf } = $derived(client);
  const secondsLeft = $derived(Math.max(Math.ceil(((game.until ?? 0) - client.now) / 1000), 0));
</script>

<section class={{ fill }} aria-label="Inspection">
  <h2 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
    {listed(game.inspections.map(({ seat }) => nameOf(seat)))} called Bananas
  </h2>
  <p>
    {#if game.phase === 'review'}
      Unless the table accepts the word within <span role="timer">{secondsLeft}</span> s, that is a rotten banana.
    {:else}
      Inspecting…
    {/if}
  </p>
  {#each game.inspections.filter(({ good }) => !good && game.phase === 'review') as inspection (inspection.seat)}
    {@render actions?.(inspection)}
  {/each}
  <CardGrid items={game.inspections} {fill}>
    {#snippet card({ seat, grid, words })}
      <h3 class="clip">{nameOf(seat)}</h3>
      <GridPicture {grid} bad={words.filter(({ verdict }) => verdict === 'bad')} />
      <WordVerdicts {words} limit={fill ? 14 : undefined} />
    {/snippet}
  </CardGrid>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .fill {
    height: 100%;
  }
  h2 {
    font-size: 1.6em;
  }
  h3 {
    font-size: 1.1em;
  }
</style>
