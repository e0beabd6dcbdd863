<script lang="ts">
  import type { HeadToHead } from '../../shared/protocol/history.ts';
  import { levelOf, useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';
  import WinBar from './WinBar.svelte';
  import { useWording } from './wording.ts';

  const { rivals }: { rivals: readonly HeadToHead[] } = $props();
  const games = useGames();
  const { describeMode } = useWording();
  const SHOWN_AT_FIRST = 5;
  const COMPUTER_COLOUR = 7;
</script>

{#snippet list(some: readonly HeadToHead[])}
  <ul class="stack">
    {#each some as { rival, kind, ahead, level, behind }, index (index)}
      {const who = $derived(
        'level' in rival
          ? {
              name: `Computer: ${levelOf(games[kind], rival.level).title}`,
              colour: COMPUTER_COLOUR,
              computer: rival.level,
            }
          : rival,
      )}
      <li>
        <span class="face"><Avatar {...who} /></span>
        <p><strong class="clip">{who.name}</strong> <span class="small soft">{describeMode(kind)}</span></p>
        <p class="small tally">Ahead {ahead}, {level > 0 ? `level ${level}, ` : ''}behind {behind}</p>
        <WinBar won={ahead} {level} lost={behind} />
      </li>
    {/each}
  </ul>
{/snippet}

<section class="card stack" aria-label="Head to head">
  <h2>Head to head</h2>
  {@render list(rivals.slice(0, SHOWN_AT_FIRST))}
  {#if rivals.length > SHOWN_AT_FIRST}
    <details>
      <summary>{rivals.length - SHOWN_AT_FIRST} more</summary>
      {@render list(rivals.slice(SHOWN_AT_FIRST))}
    </details>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.2rem 0.6rem;
  }
  .face {
    display: flex;
    grid-row: span 2;
    align-self: center;
  }
  strong {
    display: block;
  }
  li > :global(:last-child) {
    grid-column: span 2;
  }
</style>
