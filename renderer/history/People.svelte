<script lang="ts">
  import Query from '../frame/Query.svelte';
  import { plural, t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';
  import HistoryLink from './HistoryLink.svelte';
  import WinBar from './WinBar.svelte';
</script>

<Query wholePage question={{ about: 'players' } as const}>
  {#snippet children(players)}
    {#if players.length === 0}
      <section class="card soft" aria-label={t('People')}>
        {t('Nobody yet. People appear here once they have played.')}
      </section>
    {:else}
      <ul class="auto-columns" aria-label={t('People')}>
        {#each players as { person, name, colour, avatar, games, contested, wins }, index (index)}
          <li class="card">
            <HistoryLink to={{ section: 'people', id: person }}>
              <span class="one-row avatar"><Avatar {name} {colour} {avatar} /></span>
              <strong class="clip">{name}</strong>
              <span class="small soft">
                {plural(games, '{count} game', '{count} games')}
                {#if contested > 0}· {t('won {wins} of {contested} with rivals', { wins, contested })}{/if}
              </span>
              <WinBar won={wins} lost={contested - wins} />
            </HistoryLink>
          </li>
        {/each}
      </ul>
    {/if}
  {/snippet}
</Query>

<style>
  ul {
    --repeat: auto-fill;
  }
  li > :global(a) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    gap: 0.2rem 0.75rem;
    height: 100%;
    padding: 0.9rem 1rem;
    border-radius: inherit;
  }
  .avatar {
    grid-row: span 3;
    font-size: 1.6rem;
  }
  strong {
    font-size: 1.2rem;
  }
</style>
