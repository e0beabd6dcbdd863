<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { categoryOf } from '../../../shared/bananagrams/categories.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { counted, formatStopwatch } from '../../ui/format.ts';
  import { toBeat } from '../common/to-beat.ts';
  import { describeRound } from '../common/wording.ts';

  /** Solitaire's rounds so far, against the player's records as they stood before. */
  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table, nameOf } = $derived(client);
  const assisted = $derived(categoryOf(game.rules, 'time').assisted || table.votedWords.length > 0);

  const before = (index: number): typeof game.rounds => game.rounds.slice(0, index);
  const bestTime = $derived(toBeat(table, 'time'));
</script>

<div class="card">
  <ol aria-label="Rounds">
    {#each game.rounds as round, index (index)}
      {const last = $derived(game.rounds[index - 1])}
      <li class="row">
        <strong>{game.rules.rounds > 1 ? `Round ${index + 1}: ` : ''}{describeRound(round)}</strong>
        {#if round.finished}
          {#if last?.finished}
            <span class="soft">
              {formatStopwatch(Math.abs(round.elapsed - last.elapsed))}
              {round.elapsed < last.elapsed ? 'faster' : 'slower'}
            </span>
          {/if}
          {#if round.elapsed < toBeat(table, 'time', before(index))}
            <span class="one-row record"><Trophy size="1em" /> Best time</span>
          {/if}
          {#if round.wordCount < toBeat(table, 'words', before(index))}
            <span class="one-row record"><Trophy size="1em" /> Fewest words</span>
          {/if}
        {/if}
        <span class="soft deal">Deal <strong>{round.dealCode}</strong></span>
      </li>
    {/each}
  </ol>
  <p class="soft">
    {#if Number.isFinite(bestTime)}
      {nameOf(0)}’s records for {game.rules.bunchSize} tiles{assisted ? ', assisted' : ''}:
      {formatStopwatch(bestTime)}, and {counted(toBeat(table, 'words'), 'word')}.
    {/if}
    Anyone who types a deal’s code gets the same tiles.
  </p>
</div>

<style>
  .card {
    padding: 0.7em 0.9em;
    color: var(--ink);
  }
  li {
    gap: 0.2em 0.7em;
    margin-bottom: 0.4em;
  }
  li > strong {
    font-size: 1.2em;
  }
  .record {
    gap: 0.25em;
    color: var(--good);
    font-weight: 800;
  }
  .deal {
    margin-left: auto;
  }
  p {
    font-size: 0.9em;
  }
</style>
