<script lang="ts">
  import { sum } from '../../shared/base/lists.ts';
  import type { DatedValue } from '../../shared/protocol/history.ts';
  import { formatDate } from '../ui/dates.ts';
  import { formatClock } from '../ui/format.ts';
  import { ticksFor } from './axis.ts';

  interface Props {
    entries: readonly DatedValue[];
    isTime: boolean;
    colour: number;
    label: string;
  }

  /** One dot a game, and a dashed line at their average. */
  const { entries, isTime, colour, label }: Props = $props();
  const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 190, 42, 354, 10, 166];

  const values = $derived(entries.map(({ value }) => value));
  const ticks = $derived(ticksFor(values, isTime));
  const [floor = 0, ceiling = 1] = $derived([ticks[0], ticks.at(-1)]);
  const x = (index: number): number => LEFT + 6 + (index / Math.max(values.length - 1, 1)) * (RIGHT - LEFT - 12);
  const y = (value: number): number => BOTTOM - ((value - floor) / (ceiling - floor)) * (BOTTOM - TOP);
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label} style:--colour="var(--seat-{colour})">
  {#each ticks as tick, index (index)}
    <path class="rule" d="M{LEFT} {y(tick)}H{RIGHT}" />
    <text x={LEFT - 5} y={y(tick) + 4} text-anchor="end">{isTime ? formatClock(tick) : tick}</text>
  {/each}
  <path class="average" d="M{LEFT} {y(sum(values) / values.length)}H{RIGHT}" />
  <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
  {#each values as value, index (index)}<circle cx={x(index)} cy={y(value)} r="3.2" />{/each}
  <text x={LEFT} y={HEIGHT - 5}>{formatDate(entries[0]?.playedAt ?? 0)}</text>
  <text x={RIGHT} y={HEIGHT - 5} text-anchor="end">{formatDate(entries.at(-1)?.playedAt ?? 0)}</text>
</svg>

<style>
  svg {
    max-height: 18rem;
    color: color-mix(in srgb, var(--colour) 72%, var(--ink));
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
  .rule {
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
