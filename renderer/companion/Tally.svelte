<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Round } from '../../shared/bananagrams/companion/schemas.ts';
  import { isFinishedSolitaire } from '../../shared/bananagrams/companion/state.ts';
  import { categoryName } from '../../shared/bananagrams/companion/stats.ts';
  import { isRace } from '../../shared/bananagrams/setup.ts';
  import type { Seat } from '../../shared/core/game.ts';
  import { WAY_NAMES } from '../bananagrams/common/wording.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { counted, formatStopwatch } from '../ui/format.ts';
  import { describeProgress, describeResult } from './wording.ts';

  /** The evening so far: rounds won, and each round, latest first. */
  const { client }: { client: TableClient<Companion> } = $props();
  const { game, table, nameOf } = $derived(client);
  const soloist = $derived(game.plan.way === 'solitaire' ? game.plan.hands[0]?.seat : undefined);

  function runsOf(seat: Seat, bunchSize: number, before: number): Round[] {
    return game.rounds.filter(
      (run) =>
        isFinishedSolitaire(run) && run.winners[0] === seat && run.bunchSize === bunchSize && run.number < before,
    );
  }

  /** The best of the player's record and of this evening's runs before a round. */
  function toBeat(seat: Seat, bunchSize: number, measure: 'time' | 'words', before = Infinity): number {
    const record = table.seats[seat]?.bests.find(({ contest }) => contest === categoryName(bunchSize, measure));
    const runs = runsOf(seat, bunchSize, before).map((run) => (measure === 'time' ? run.elapsed : run.wordCount));
    return Math.min(...[record?.value, ...runs].map((value) => value ?? Infinity));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="card stack" aria-label="The evening" tabindex="0">
  {#if table.seats.length > 1}
    <ul class="row wins" aria-label="Rounds won">
      {#each table.seats as { name, colour, avatar }, seat (seat)}
        <li class="one-row" aria-label="{name}: {game.wins[seat]}">
          <Avatar {name} {colour} {avatar} />
          <span class="clip">{name}</span>
          {#if game.out.includes(seat)}<span class="out">out</span>{/if}
          <strong>{game.wins[seat]}</strong>
        </li>
      {/each}
    </ul>
  {/if}
  {#if soloist !== undefined}
    {const { bunchSize } = $derived(game.plan)}
    {const time = $derived(toBeat(soloist, bunchSize, 'time'))}
    {const words = $derived(toBeat(soloist, bunchSize, 'words'))}
    <p>
      {nameOf(soloist)}’s best with {bunchSize} real tiles:
      <strong>
        {time < Infinity ? formatStopwatch(time) : 'none yet'}{words < Infinity
          ? `, and ${counted(words, 'word')}`
          : ''}
      </strong>
    </p>
  {/if}
  <ol aria-label="Rounds">
    {#each game.rounds.toReversed() as round (round.number)}
      {const { number, way, bunchSize, elapsed, wordCount, winners } = $derived(round)}
      {const runner = $derived(isFinishedSolitaire(round) ? winners[0] : undefined)}
      {const notes = $derived(
        runner === undefined ? [] : describeProgress(round, runsOf(runner, bunchSize, number).at(-1)),
      )}
      <li>
        <p><strong>{number}. {describeResult(round, nameOf)}</strong></p>
        <p class="soft">{[WAY_NAMES[way].title, ...(isRace(way) ? [formatStopwatch(elapsed)] : notes)].join(' · ')}</p>
        {#if runner !== undefined && elapsed < toBeat(runner, bunchSize, 'time', number)}
          <span class="record"><Trophy size="1em" /> Best time</span>
        {/if}
        {#if runner !== undefined && wordCount !== null && wordCount < toBeat(runner, bunchSize, 'words', number)}
          <span class="record"><Trophy size="1em" /> Fewest words</span>
        {/if}
      </li>
    {:else}
      <li class="soft">No rounds played yet.</li>
    {/each}
  </ol>
</section>

<style>
  section {
    gap: 0.5em;
    min-height: 0;
    padding: 0.6em 0.8em;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .wins {
    gap: 0.3em;
  }
  .wins li {
    flex: 1 1 var(--name-width, 100%);
    min-width: 0;
    gap: 0.35em;
    padding: 0.15em 0.6em 0.15em 0.2em;
    border-radius: 2em;
    background: var(--paper-sunk);
    font-weight: 800;
  }
  .wins strong {
    margin-left: auto;
    font-size: 1.4em;
    font-weight: 900;
  }
  .out {
    color: var(--bad);
    font-size: 0.8em;
  }
  ol {
    font-size: 0.85em;
  }
  ol li {
    padding: 0.4em 0;
    border-top: 1px solid var(--line);
  }
  .record {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    margin-right: 0.5em;
    color: var(--good);
    font-weight: 800;
  }
</style>
