<script lang="ts">
  import { sum } from '../../shared/base/lists.ts';
  import { parseCategory } from '../../shared/core/stats.ts';
  import type { Trend } from '../../shared/protocol/history.ts';
  import { formatDate } from '../ui/dates.ts';
  import Select from '../ui/form/Select.svelte';
  import TrendChart from './TrendChart.svelte';
  import { formatRecord, useWording } from './wording.ts';

  /** A person's latest scores or times, as a chart and as a table. */
  const { trends, colour }: { trends: readonly Trend[]; colour: number } = $props();
  const { byCategory, describeCategory } = useWording();
  const sorted = $derived(trends.toSorted(byCategory));
  let chosen = $derived(sorted.toSorted((a, b) => b.entries.length - a.entries.length)[0]?.contest ?? '');
  const entries = $derived(trends.find(({ contest }) => contest === chosen)?.entries ?? []);
  const values = $derived(entries.map(({ value }) => value));
  const isTime = $derived(parseCategory(chosen).measure === 'time');
  const word = (value: number): string => formatRecord(chosen, Math.round(value));
  const titleOf = (contest: string): string =>
    `${describeCategory(contest).of}${parseCategory(contest).assisted ? ', assisted' : ''}`;

  const gist = $derived(
    `The last ${values.length} ${isTime ? 'times' : 'scores'} run from ${word(Math.min(...values))} to ` +
      `${word(Math.max(...values))}, and average ${word(sum(values) / values.length)}. ` +
      `The latest is ${word(values.at(-1) ?? 0)}.`,
  );
</script>

<section class="card stack" aria-label="Progress">
  <h2>Progress</h2>
  {#if trends.length > 1}
    <Select
      label="Chart"
      value={chosen}
      choices={sorted.map(({ contest }) => [contest, titleOf(contest)] as const)}
      onchange={(contest) => (chosen = contest)}
    />
  {/if}
  <TrendChart {entries} {isTime} {colour} label="Chart of {titleOf(chosen)}. {gist}" />
  <p class="small soft" aria-hidden="true">{trends.length > 1 ? '' : `${titleOf(chosen)}. `}{gist}</p>
  <details>
    <summary>As a table</summary>
    <table aria-label={titleOf(chosen)}>
      <thead><tr><th scope="col">Date</th><th scope="col">{isTime ? 'Time' : 'Score'}</th></tr></thead>
      <tbody>
        {#each entries as { playedAt, value }, index (index)}
          <tr><td>{formatDate(playedAt)}</td><td>{word(value)}</td></tr>
        {/each}
      </tbody>
    </table>
  </details>
</section>

<style>
  section {
    gap: 0.5rem;
  }
  section :global(label) {
    flex: none;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  tr > :last-child {
    text-align: right;
  }
</style>
