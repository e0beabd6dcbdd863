<script lang="ts">
  import Page from '../frame/Page.svelte';
  import Title from '../frame/Title.svelte';
  import Games from './Games.svelte';
  import HallOfFame from './HallOfFame.svelte';
  import HistoryLink from './HistoryLink.svelte';
  import People from './People.svelte';
  import PersonPage from './PersonPage.svelte';
  import Replay from './Replay.svelte';
  import { parseHistoryRoute } from './routes.ts';
  import { search } from './search.svelte.ts';

  const { rest }: { rest: string } = $props();
  const place = $derived(parseHistoryRoute(rest));

  search.show({});

  const SECTIONS = [
    ['games', 'Games'],
    ['people', 'People'],
    ['fame', 'Hall of fame'],
  ] as const;
</script>

{#if place.section === 'games' && place.id !== undefined}
  {#key place.id}<Replay table={place.id} />{/key}
{:else}
  <Page>
    {#snippet heading()}
      <Title text="History" />
    {/snippet}
    <div class="stack whole">
      <nav class="card" aria-label="History">
        {#each SECTIONS as [section, title] (section)}
          <HistoryLink to={{ section }} current={section === place.section}>{title}</HistoryLink>
        {/each}
      </nav>
      {#if place.section === 'games'}
        <Games />
      {:else if place.section === 'fame'}
        <HallOfFame />
      {:else if place.id === undefined}
        <People />
      {:else}
        {#key place.id}<PersonPage person={place.id} />{/key}
      {/if}
    </div>
  </Page>
{/if}

<style>
  .whole {
    grid-column: 1 / -1;
  }
  nav {
    display: flex;
    justify-self: start;
    width: min(100%, 28rem);
    padding: 0.25rem;
  }
  nav :global(a) {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--target);
    border-radius: 11px;
    font-weight: 800;
    text-align: center;
  }
  nav :global(a[aria-current]) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
</style>
