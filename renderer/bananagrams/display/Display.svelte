<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { playSound } from '../../ui/sounds.ts';
  import Countdown from '../common/Countdown.svelte';
  import Counters from '../common/Counters.svelte';
  import GridPicture from '../common/GridPicture.svelte';
  import { guidanceFor } from '../common/guidance.ts';
  import Inspections from '../common/Inspections.svelte';
  import { describeAnnouncement, onNews } from '../common/news.ts';
  import { titleWithWay } from '../common/wording.ts';
  import Results from '../results/Results.svelte';
  import Race from './Race.svelte';

  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table, nameOf } = $derived(client);
  const host = useHost();
  const isNews = untrack(() => !game.result);
  const news = $derived(
    (table.pause || game.rules.way === 'solitaire' ? [] : game.happenings)
      .map((one) => ({ number: one.number, text: describeAnnouncement(one, game, nameOf) }))
      .findLast(({ text }) => text !== undefined),
  );
  const guidance = $derived(table.pause ? undefined : guidanceFor(game, table.seats));

  onNews(
    () => game,
    (all) => {
      if (all.some(({ type }) => type === 'peel')) playSound('peel');
      if (all.some(({ type }) => type === 'bananas')) playSound('fanfare');
    },
  );
</script>

<div class="banana game">
  {#if game.result}
    <Results {client} result={game.result} fill {isNews} tally={host.view?.house.tonight?.slice(0, 4)} />
  {:else if game.inspections.length > 0 && !table.pause}
    <div class="inspection"><Inspections {client} fill /></div>
  {:else}
    <header class={['one-row', { low: table.seats.length > 4 }]}>
      {#key news?.number}<h1 class="clip">{news?.text ?? titleWithWay('Bananagrams', game.rules.way)}</h1>{/key}
      <Counters {client} />
    </header>
    <div class="grids">
      {#if table.pause}
        <div class="overlay"><PauseCover pause={table.pause} /></div>
      {:else}
        {#if game.layout}<GridPicture grid={game.layout.grid} bad={game.badWords} />{:else}<Race {table} />{/if}
        {#if game.phase === 'countdown'}
          <div class="overlay"><Countdown msLeft={(game.until ?? 0) - client.now} /></div>
        {/if}
      {/if}
    </div>
    {#if game.layout}
      <ul aria-label={t('Players')}>
        {#each table.seats as player, seat (seat)}
          <li class="one-row" aria-label={player.name} aria-current={game.turn?.seat === seat}>
            <Avatar {...player} /><span class="clip">{player.name}</span>
          </li>
        {/each}
      </ul>
    {/if}
    {#if guidance}<p class="card">{guidance.text}</p>{/if}
  {/if}
</div>

<style>
  .game {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    height: 100%;
  }
  .inspection {
    height: 100%;
    font-size: 1.3em;
  }
  header {
    gap: 0.4em;
    font-size: 1.5em;
  }
  .low {
    font-size: 1em;
  }
  h1 {
    flex: 1;
    font-size: 1.7em;
    font-weight: 900;
    animation: arrive 0.3s var(--settle);
  }
  .grids {
    position: relative;
    flex: 1;
    min-height: 0;
    border-radius: 0.8em;
  }
  .overlay {
    z-index: 2;
    font-size: 1.8em;
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.6em;
    font-size: 1.3em;
    font-weight: 900;
  }
  li {
    min-width: 0;
    padding: 0.15em 0.6em 0.15em 0.15em;
    border-radius: 1.2em;
  }
  [aria-current='true'] {
    background: var(--marker);
    color: var(--on-marker);
  }
  p {
    padding: 0.3em 0.8em;
    font-size: 1.3em;
    font-weight: 800;
    text-align: center;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.4em);
    }
  }
</style>
