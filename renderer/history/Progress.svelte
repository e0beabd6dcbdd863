<script lang="ts">
  import { sum } from '../../shared/base/lists.ts';
  import { parseCategory } from '../../shared/core/stats.ts';
  import type { Trend } from '../../shared/protocol/history.ts';
  import { t } from '../locale/messages.ts';
  import { formatDate } from '../ui/dates.ts';
  import Select from '../ui/form/Select.svelte';
  import { formatClock } from '../ui/format.ts';
  import { ticksFor } from './axis.ts';
  import { formatRecord, useWording } from './wording.ts';

  /** A person's latest scores or times, as a chart and as a table. */
  const { trends, colour }: { trends: readonly Trend[]; colour: number } = $props();
  const { byCategory, describeCategory } = useWording();
  const sorted = $derived(trends.toSorted(byCategory));
  let chosen = $derived(sorted.toSorted((a, b) => b.entries.length - a.entries.length)[0]?.contest ?? '');
  const entries = $derived(trends.find(({ contest }) => contest === chosen)?.entries ?? []);
  const values = $derived(entries.map(({ value }) => value));
  const mean = $derived(sum(values) / values.length);
  const isTime = $derived(parseCategory(chosen).measure === 'time');
  const format = (value: number): string => formatRecord(chosen, Math.round(value));

  function titleOf(category: string): string {
    const { of } = describeCategory(category);
    return parseCategory(category).assisted ? `${of}, ${t('assisted')}` : of;
  }

  const summary = $derived.by(() => {
    const figures = {
      number: values.length,
      least: format(Math.min(...values)),
      most: format(Math.max(...values)),
      mean: format(mean),
      latest: format(values.at(-1) ?? 0),
    };
    return isTime
      ? t('The last {number} times run from {least} to {most}, and average {mean}. The latest is {latest}.', figures)
      : t('The last {number} scores run from {least} to {most}, and average {mean}. The latest is {latest}.', figures);
  });

  const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 190, 42, 354, 10, 166];
  const ticks = $derived(ticksFor(values, isTime));
  const [floor = 0, ceiling = 1] = $derived([ticks[0], ticks.at(-1)]);
  const x = (index: number): number => LEFT + 6 + (index / Math.max(values.length - 1, 1)) * (RIGHT - LEFT - 12);
  const y = (value: number): number => BOTTOM - ((value - floor) / (ceiling - floor)) * (BOTTOM - TOP);
</script>

<section class="card stack" aria-label={t('Progress')}>
  <h2>{t('Progress')}</h2>
  {#if trends.length > 1}
    <Select
      label={t('Chart')}
      value={chosen}
      choices={sorted.map(({ contest }) => [contest, titleOf(contest)] as const)}
      onchange={(contest) => (chosen = contest)}
    />
  {/if}
  <!-- One dot a game, and a dashed line at their average. -->
  <svg
    viewBox="0 0 {WIDTH} {HEIGHT}"
    role="img"
    aria-label="{t('Chart of {title}.', { title: titleOf(chosen) })} {summary}"
    style:--colour="var(--seat-{colour})"
  >
    {#each ticks as tick, index (index)}
      <path class="gridline" d="M{LEFT} {y(tick)}H{RIGHT}" />
      <text x={LEFT - 5} y={y(tick) + 4} text-anchor="end">{isTime ? formatClock(tick) : tick}</text>
    {/each}
    <path class="average" d="M{LEFT} {y(mean)}H{RIGHT}" />
    <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
    {#each values as value, index (index)}<circle cx={x(index)} cy={y(value)} r="3.2" />{/each}
    <text x={LEFT} y={HEIGHT - 5}>{formatDate(entries[0]?.playedAt ?? 0)}</text>
    <text x={RIGHT} y={HEIGHT - 5} text-anchor="end">{formatDate(entries.at(-1)?.playedAt ?? 0)}</text>
  </svg>

  <p class="small soft" aria-hidden="true">{trends.length > 1 ? '' : `${titleOf(chosen)}. `}{summary}</p>
  <details>
    <summary>{t('As a table')}</summary>
    <table aria-label={titleOf(chosen)}>
      <thead><tr><th scope="col">{t('Date')}</th><th scope="col">{isTime ? t('Time') : t('Score')}</th></tr></thead>
      <tbody>
        {#each entries as { playedAt, value }, index (index)}
          <tr><td>{formatDate(playedAt)}</td><td>{format(value)}</td></tr>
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
  svg {
    max-height: 18rem;
    color: color-mix(in srgb, var(--colour) 72%, var(--ink));
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
  .gridline {
    stroke: var(--line);
  }
  .average {
    stroke: var(--ink-soft);
    stroke-dasharray: 5 4;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
    stroke: var(--paper);
  }
</style>
