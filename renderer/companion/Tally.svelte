<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Round } from '../../shared/bananagrams/companion/schemas.ts';
  import { isFinishedSolitaire } from '../../shared/bananagrams/companion/state.ts';
  import { categoryName } from '../../shared/bananagrams/companion/stats.ts';
  import { isRace } from '../../shared/bananagrams/setup.ts';
  import type { Seat } from '../../shared/core/game.ts';
  import NewRecords from '../bananagrams/common/NewRecords.svelte';
  import { countWords, WAY_NAMES } from '../bananagrams/common/wording.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { formatStopwatch } from '../ui/format.ts';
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

  function describeBest(seat: Seat): string {
    const [best, words] = [toBeat(seat, game.plan.bunchSize, 'time'), toBeat(seat, game.plan.bunchSize, 'words')];
    if (best === Infinity) return t('none yet');
    const time = formatStopwatch(best);
    return words === Infinity ? time : t('{time}, and {words}', { time, words: countWords(words) });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="card stack" aria-label={t('The evening')} tabindex="0">
  {#if table.seats.length > 1}
    <ul class="row wins" aria-label={t('Rounds won')}>
      {#each table.seats as { name, colour, avatar }, seat (seat)}
        <li class="one-row" aria-label="{name}: {game.wins[seat]}">
          <Avatar {name} {colour} {avatar} />
          <span class="clip">{name}</span>
          {#if game.out.includes(seat)}<span class="out">{t('out')}</span>{/if}
          <strong>{game.wins[seat]}</strong>
        </li>
      {/each}
    </ul>
  {/if}
  {#if soloist !== undefined}
    <p>
      {t('{name}’s best with {tiles} real tiles:', { name: nameOf(soloist), tiles: game.plan.bunchSize })}
      <strong>{describeBest(soloist)}</strong>
    </p>
  {/if}
  <ol aria-label={t('Rounds')}>
    {#each game.rounds.toReversed() as round (round.number)}
      {const { number, way, bunchSize, elapsed, wordCount, winners } = $derived(round)}
      {const runner = $derived(isFinishedSolitaire(round) ? winners[0] : undefined)}
      {const notes = $derived(
        runner === undefined ? [] : describeProgress(round, runsOf(runner, bunchSize, number).at(-1)),
      )}
      <li>
        <p><strong>{number}. {describeResult(round, nameOf)}</strong></p>
        <p class="soft">{[WAY_NAMES[way].title, ...(isRace(way) ? [formatStopwatch(elapsed)] : notes)].join(' · ')}</p>
        {#if runner !== undefined}
          <NewRecords
            time={elapsed < toBeat(runner, bunchSize, 'time', number)}
            words={wordCount !== null && wordCount < toBeat(runner, bunchSize, 'words', number)}
          />
        {/if}
      </li>
    {:else}
      <li class="soft">{t('No rounds played yet.')}</li>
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
</style>
