<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Sheet from '@lucide/svelte/icons/sheet';
  import type { GameListing, GamesCursor } from '../../shared/protocol/history.ts';
  import Query from '../frame/Query.svelte';
  import { saveFile } from '../link/files.ts';
  import { isVisiting } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { datedName, formatDay } from '../ui/dates.ts';
  import Filters from './Filters.svelte';
  import GameRow from './GameRow.svelte';
  import { search } from './search.svelte.ts';

  let list: HTMLElement | undefined = $state();

  function byDay(games: readonly GameListing[]): [string, GameListing[]][] {
    const days = [...new Set(games.map(({ playedAt }) => formatDay(playedAt)))];
    return days.map((day) => [day, games.filter(({ playedAt }) => formatDay(playedAt) === day)]);
  }

  function showPage(cursors: readonly GamesCursor[]): void {
    search.cursors = cursors;
    list?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<Filters />

<Query wholePage question={search.question}>
  {#snippet children({ games, older })}
    <section class="card stack" aria-label={t('Games')} tabindex="-1" bind:this={list}>
      {#each byDay(games) as [day, played] (day)}
        <div>
          <h2>{day}</h2>
          <ul>
            {#each played as game, index (index)}<GameRow {game} ondeleted={() => search.refresh()} />{/each}
          </ul>
        </div>
      {:else}
        <p class="soft none" role="status">
          {search.isFiltered || search.cursors.length > 0
            ? t('No games fit.')
            : t('No games yet. Every game that you start is kept here, with real tiles or on a screen.')}
        </p>
      {/each}
      {#if older || search.cursors.length > 0}
        <div class="row pager">
          <Button
            icon={ChevronLeft}
            disabledBecause={search.cursors.length === 0 ? t('These are the latest games.') : undefined}
            onclick={() => showPage(search.cursors.slice(0, -1))}
          >
            {t('Newer')}
          </Button>
          <span class="soft" role="status">{t('Page {number}', { number: search.cursors.length + 1 })}</span>
          <Button
            icon={ChevronRight}
            disabledBecause={older ? undefined : t('These are the oldest games.')}
            onclick={() => older && search.cursors.at(-1) !== older && showPage([...search.cursors, older])}
          >
            {t('Older')}
          </Button>
        </div>
      {/if}
    </section>
    {#if !isVisiting() && games.length > 0}
      <div>
        <Button icon={Sheet} onclick={() => void saveFile('/results.csv', datedName('results', '.csv'))}>
          {t('Save all results as CSV')}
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
  .pager {
    justify-content: space-between;
  }
</style>
