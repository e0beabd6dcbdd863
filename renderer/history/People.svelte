<script lang="ts">
  import Avatar from '../ui/Avatar.svelte';
  import { counted } from '../ui/format.ts';
  import HistoryLink from './HistoryLink.svelte';
  import Query from './Query.svelte';
  import WinBar from './WinBar.svelte';
</script>

<Query question={{ about: 'players' } as const}>
  {#snippet children(players)}
    {#if players.length === 0}
      <section class="card soft" aria-label="People">Nobody yet. People appear here once they have played.</section>
    {:else}
      <ul aria-label="People">
        {#each players as { person, name, colour, avatar, games, contested, wins }, index (index)}
          <li class="card">
            <HistoryLink to={{ section: 'people', id: person }}>
              <span class="one-row avatar"><Avatar {name} {colour} {avatar} /></span>
              <strong class="clip">{name}</strong>
              <span class="small soft">
                {counted(games, 'game')}{contested > 0 ? ` · won ${wins} of ${contested} with rivals` : ''}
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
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
