<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Sheet from '@lucide/svelte/icons/sheet';
  import X from '@lucide/svelte/icons/x';
  import type { GameListing, GamesCursor, PlayerSummary } from '../../shared/protocol/history.ts';
  import { saveFile } from '../link/files.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { isVisiting } from '../link/route.svelte.ts';
  import { useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import { datedName, formatDay } from '../ui/dates.ts';
  import Field from '../ui/form/Field.svelte';
  import Select from '../ui/form/Select.svelte';
  import GameRow from './GameRow.svelte';
  import Query from './Query.svelte';
  import { search } from './search.svelte.ts';

  const host = useHost();
  const pages = Object.values(useGames());
  const { filter } = $derived(search);
  let players = $state.raw<readonly PlayerSummary[]>([]);
  void host.ask({ about: 'players' }).then((answer) => answer.ok && (players = answer.value));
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

{#snippet dateField(label: string, end: 'from' | 'to')}
  <Field {label}>
    {#snippet children(id)}
      <input
        {id}
        type="date"
        value={filter[end] ?? ''}
        onchange={({ currentTarget }) => search.show({ ...filter, [end]: currentTarget.value })}
      />
    {/snippet}
  </Field>
{/snippet}

<section class="card filters" role="search" aria-label="Find a game">
  <Select
    label="Person"
    value={filter.person}
    choices={[[undefined, 'Anyone'], ...players.map(({ person, name }) => [person, name] as const)]}
    onchange={(person) => search.show({ ...filter, person })}
  />
  <Select
    label="Game"
    value={filter.kind}
    choices={[[undefined, 'Any game'], ...pages.map(({ kind, title }) => [kind, title] as const)]}
    onchange={(kind) => search.show({ ...filter, kind })}
  />
  {@render dateField('From', 'from')}
  {@render dateField('To', 'to')}
  {#if search.isFiltered}
    <span class="full-width">
      <Button look="quiet" icon={X} onclick={() => search.show({})}>Show every game</Button>
    </span>
  {/if}
</section>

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
          {search.isFiltered || search.cursors.length > 0
            ? 'No games fit.'
            : 'No games yet. Every game that you start is kept here, with real tiles or on a screen.'}
        </p>
      {/each}
      {#if older || search.cursors.length > 0}
        <div class="row pager">
          <Button
            icon={ChevronLeft}
            disabledBecause={search.cursors.length === 0 ? 'These are the latest games.' : undefined}
            onclick={() => showPage(search.cursors.slice(0, -1))}
          >
            Newer
          </Button>
          <span class="soft" role="status">Page {search.cursors.length + 1}</span>
          <Button
            icon={ChevronRight}
            disabledBecause={older ? undefined : 'These are the oldest games.'}
            onclick={() => older && search.cursors.at(-1) !== older && showPage([...search.cursors, older])}
          >
            Older
          </Button>
        </div>
      {/if}
    </section>
    {#if !isVisiting() && games.length > 0}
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
  .pager {
    justify-content: space-between;
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem 0.75rem;
  }
  .filters :global(label) {
    flex-basis: 100%;
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
  .filters input {
    padding: 0 0.5rem;
  }
  @media (max-width: 44rem) {
    .filters {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
