<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { View } from '../../shared/bananagrams/companion/schemas.ts';
  import Word from '../board/Word.svelte';
  import type { NameOf } from '../table/seats.ts';
  import { describeDeal, describeEntries, describeHandicaps, describeResult } from './wording.ts';

  /** Between rounds: how the last one ended, and what to take for the next. */
  const { game, nameOf }: { game: View; nameOf: NameOf } = $props();
  const last = $derived(game.rounds.at(-1));
  const { count, what, how } = $derived(describeDeal(game.plan, nameOf));
</script>

{#if last}
  <section class="result" aria-label="Last round">
    <h2>
      {#if last.winners.length > 0}<Trophy size="0.9em" />{/if}
      {describeResult(last, nameOf)}
    </h2>
    <p>{describeEntries(last, nameOf).join(' · ')}</p>
  </section>
{/if}
<section aria-label="Tiles to take">
  <p class="take">{last ? 'Next, take' : 'Take'} <span><Word faces={[...String(count)]} /></span> {what}</p>
  <ul>
    {#each describeHandicaps(game.plan, nameOf) as handicap, index (index)}<li>{handicap}</li>{/each}
  </ul>
  <p>{how}</p>
</section>

<style>
  .result {
    padding-bottom: 0.8em;
    border-bottom: 0.08em solid #fff3;
  }
  h2 {
    color: var(--marker);
    font-size: 1.9em;
    font-weight: 900;
  }
  h2 > :global(svg) {
    vertical-align: -0.1em;
  }
  .take {
    margin-bottom: 0.3em;
    font-size: 1.5em;
    font-weight: 800;
  }
  span {
    display: block;
    font-size: 2.8em;
    line-height: 1;
  }
  .result + section span {
    display: inline;
    font-size: 1.6em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  li {
    margin-bottom: 0.3em;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--marker);
    color: var(--tile-ink);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
