<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../frame/Page.svelte';
  import Query from '../frame/Query.svelte';
  import { t } from '../locale/messages.ts';
  import Games from './Games.svelte';
  import HistoryLink from './HistoryLink.svelte';
  import People from './People.svelte';
  import PersonPage from './PersonPage.svelte';
  import RecordBook from './RecordBook.svelte';
  import Replay from './Replay.svelte';
  import { parseHistoryRoute } from './routes.ts';
  import { search } from './search.svelte.ts';
  import { provideWording, Wording, type GameHistories } from './wording.ts';

  const { rest, histories }: { rest: string; histories: GameHistories } = $props();
  provideWording(new Wording(untrack(() => histories)));
  const route = $derived(parseHistoryRoute(rest));

  search.show({});

  const SECTIONS = [
    ['games', t('Games')],
    ['people', t('People')],
    ['fame', t('Hall of fame')],
  ] as const;
</script>

{#if route.section === 'games' && route.id !== undefined}
  {#key route.id}<Replay table={route.id} />{/key}
{:else}
  <Page title={t('History')}>
    <div class="stack full-width">
      <nav class="card" aria-label={t('History')}>
        {#each SECTIONS as [section, title] (section)}
          <HistoryLink to={{ section }} current={section === route.section}>{title}</HistoryLink>
        {/each}
      </nav>
      {#if route.section === 'games'}
        <Games />
      {:else if route.section === 'fame'}
        <Query wholePage question={{ about: 'hall-of-fame' } as const}>
          {#snippet children(records)}
            {#if records.length === 0}
              <section class="card soft" aria-label={t('Hall of fame')}>
                {t('The house’s best games, best plays, longest words and fastest times will hang here.')}
              </section>
            {:else}
              <RecordBook {records} named />
            {/if}
          {/snippet}
        </Query>
      {:else if route.id === undefined}
        <People />
      {:else}
        {#key route.id}<PersonPage person={route.id} />{/key}
      {/if}
    </div>
  </Page>
{/if}

<style>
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
