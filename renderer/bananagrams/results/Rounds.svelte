<script lang="ts">
  import { categoryOf } from '../../../shared/bananagrams/categories.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Round } from '../../../shared/bananagrams/model.ts';
  import { plural, t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { formatStopwatch } from '../../ui/format.ts';
  import NewRecords from '../common/NewRecords.svelte';
  import { toBeat } from '../common/to-beat.ts';
  import { countWords, describeGain } from '../common/wording.ts';

  /** Solitaire's rounds so far, against the player's records as they stood before. */
  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table, nameOf } = $derived(client);

  function describeRound({ finished, elapsed, wordCount, placed }: Round, number: number): string {
    const time = formatStopwatch(elapsed);
    const result = finished
      ? plural(wordCount, '{time}, with {count} word', '{time}, with {count} words', { time })
      : plural(placed, 'Gave up at {time}, with {count} tile placed', 'Gave up at {time}, with {count} tiles placed', {
          time,
        });
    return game.rules.rounds > 1 ? t('Round {number}: {result}', { number, result }) : result;
  }

  /** What a round's time is compared with: the round before, or for the first, the record. Infinity if there is none. */
  function timeBefore(index: number): number {
    const last = game.rounds[index - 1];
    if (!last) return toBeat(table, 'time', []);
    return last.finished ? last.elapsed : Infinity;
  }

  const records = $derived.by(() => {
    const best = toBeat(table, 'time');
    if (best === Infinity) return '';
    const values = {
      name: nameOf(0),
      tiles: game.rules.bunchSize,
      time: formatStopwatch(best),
      words: countWords(toBeat(table, 'words')),
    };
    return categoryOf(game.rules, 'time').assisted || table.votedWords.length > 0
      ? t('{name}’s records for {tiles} tiles, assisted: {time}, and {words}.', values)
      : t('{name}’s records for {tiles} tiles: {time}, and {words}.', values);
  });
</script>

<div class="card">
  <ol aria-label={t('Rounds')}>
    {#each game.rounds as round, index (index)}
      {const before = $derived(game.rounds.slice(0, index))}
      {const earlier = $derived(timeBefore(index))}
      <li class="row">
        <strong>{describeRound(round, index + 1)}</strong>
        {#if round.finished}
          {#if earlier < Infinity}<span class="soft">{describeGain(round.elapsed, earlier)}</span>{/if}
          <NewRecords
            time={round.elapsed < toBeat(table, 'time', before)}
            words={round.wordCount < toBeat(table, 'words', before)}
          />
        {/if}
        <span class="soft deal">{t('Deal')} <strong>{round.dealCode}</strong></span>
      </li>
    {/each}
  </ol>
  <p class="soft">{records} {t('Anyone who types a deal’s code gets the same tiles.')}</p>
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
  .deal {
    margin-left: auto;
  }
  p {
    font-size: 0.9em;
  }
</style>
