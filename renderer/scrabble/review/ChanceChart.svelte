<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatPercent } from '../../ui/format.ts';
  import { AXIS_LABEL, CHART } from '../common/ScoreChart.svelte';
  import GradeMark from './GradeMark.svelte';
  import { gradeIfMissed, type Move } from './moves.ts';

  interface Props {
    /** Of the upper player: before the first move, and after each. */
    chances: readonly number[];
    upper: SeatSummary;
    lower: SeatSummary;
    marked: readonly Move[];
    at: number;
  }

  /** The line leans towards whoever is likelier to win. */
  const { chances, upper, lower, marked, at }: Props = $props();
  const id = $props.id();
  const { WIDTH, HEIGHT, LEFT, RIGHT, TOP } = CHART;
  const x = (moves: number): number => LEFT + (moves / (chances.length - 1)) * (WIDTH - LEFT - RIGHT);
  const y = (chance: number): number => TOP + (1 - chance) * (HEIGHT - 2 * TOP);
  const line = $derived(chances.map((chance, moves) => `${x(moves)},${y(chance)}`).join(' '));
  const halves = $derived([upper, lower]);
</script>

<div class="chart">
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
    {#each halves as { colour }, half (half)}
      {const box = { x: LEFT, y: y(1 - half / 2), width: WIDTH - LEFT - RIGHT, height: HEIGHT / 2 - TOP }}
      <clipPath id="{id}-{half}"><rect {...box} /></clipPath>
      <rect {...box} fill="var(--seat-{colour})" opacity="0.13" />
      <polygon
        points="{LEFT},{y(0.5)} {line} {WIDTH - RIGHT},{y(0.5)}"
        clip-path="url(#{id}-{half})"
        fill="var(--seat-{colour})"
        opacity="0.75"
      />
    {/each}
    <path d="M{LEFT} {y(0.5)}H{WIDTH - RIGHT}" stroke="var(--line-strong)" stroke-dasharray="3 3" />
    <text {...AXIS_LABEL} x={LEFT - 3} y={y(0.5) + 3}>{formatPercent(0.5)}</text>
    <polyline points={line} />
    <path d="M{x(at + 1)} 2V{HEIGHT - 2}" stroke="var(--ink)" stroke-width="1.5" />
    <circle cx={x(at + 1)} cy={y(itemAt(chances, at + 1))} r="4" />
  </svg>
  {#each halves as seat, half (half)}
    <span class="face" style:top="{half * 62 + 19}%"><Avatar {...seat} size="100%" /></span>
  {/each}
  {#each marked as move (move.at)}
    <span
      class={['mark', { current: move.at === at }]}
      style:left="{(100 * x(move.at + 1)) / WIDTH}%"
      style:top="{(100 * y(itemAt(chances, move.at + 1))) / HEIGHT}%"
    >
      <GradeMark grade={gradeIfMissed(move)} />
    </span>
  {/each}
</div>

<style>
  .chart {
    position: relative;
  }
  svg {
    display: block;
  }
  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .face {
    position: absolute;
    display: flex;
    width: 7%;
    aspect-ratio: 1;
    translate: 0 -50%;
  }
  .mark {
    position: absolute;
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--paper);
    font-size: 0.72rem;
    translate: -50% -50%;
  }
  .current {
    z-index: 1;
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
