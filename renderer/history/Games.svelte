<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Sheet from '@lucide/svelte/icons/sheet';
  import type { GameListing, GamesCursor } from '../../shared/protocol/history.ts';
  import { saveFile } from '../link/files.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { datedName, formatDay } from '../ui/dates.ts';
  import Filters from './Filters.svelte';
  import GameRow from './GameRow.svelte';
  import Query from './Query.svelte';
  import { search } from './search.svelte.ts';

  const host = useHost();
  let list: HTMLElement | undefined = $state();

  function byDay(games: readonly GameListing[]): [string, GameListing[]][] {
    const days = [...new Set(games.map(({ playedAt }) => formatDay(playedAt)))];
    return days.map((day) => [day, games.filter(({ playedAt }) => formatDay(playedAt) === day)]);
  }

  function turnTo(bookmarks: readonly GamesCursor[]): void {
    search.bookmarks = bookmarks;
    list?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<Filters />
<Query question={search.question}>
  {#snippet children({ games, older })}
    <section class="card stack" aria-label="Games" tabindex="-1" bind:this={list}>
      {#each byDay(games) as [day, played] (day)}
        <div>
          <h2>{day}</h2>
          <ul>
            {#each played as game, index (index)}<GameRow {game} ondeleted={() => search.refresh()} />{/each}
          </ul>
        </div>
      {:else}
        <p class="soft none" role="status">
          {search.isFiltered || search.bookmarks.length > 0
            ? 'No games fit.'
            : 'No games yet. Every game that you start is kept here, with real tiles or on a screen.'}
        </p>
      {/each}
      {#if older || search.bookmarks.length > 0}
        <div class="row pages">
          <Button
            icon={ChevronLeft}
            disabledBecause={search.bookmarks.length === 0 ? 'These are the latest games.' : undefined}
            onclick={() => turnTo(search.bookmarks.slice(0, -1))}
          >
            Newer
          </Button>
          <span class="soft" role="status">Page {search.bookmarks.length + 1}</span>
          <Button
            icon={ChevronRight}
            disabledBecause={older ? undefined : 'These are the oldest games.'}
            onclick={() => older && search.bookmarks.at(-1) !== older && turnTo([...search.bookmarks, older])}
          >
            Older
          </Button>
        </div>
      {/if}
    </section>
    {#if host.endpoint.basePath === '' && games.length > 0}
      <div>
        <Button icon={Sheet} onclick={() => void saveFile('/results.csv', datedName('results', '.csv'))}>
          Save all results as CSV
        </Button>
      </div>
    {/if}
  {/snippet}
</Query>

<style>
  h2 {
    padding-bottom: 0.4rem;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .none {
    padding: 1.5rem 0.5rem;
    text-align: center;
  }
  .pages {
    justify-content: space-between;
  }
</style>
