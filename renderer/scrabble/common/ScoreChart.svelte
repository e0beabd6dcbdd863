<script lang="ts" module>
  /** A chart's size and margins, in the units of its view box. */
  export const CHART = { WIDTH: 340, HEIGHT: 112, LEFT: 28, RIGHT: 10, TOP: 10 };
  export const AXIS_LABEL = { fill: 'var(--ink-soft)', 'font-size': 10, 'text-anchor': 'end' };
</script>

<script lang="ts">
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import { headStartOf } from '../../../shared/scrabble/fair-game.ts';
  import type { Setup } from '../../../shared/scrabble/model.ts';
  import { t } from '../../locale/messages.ts';

  interface Props {
    moves: readonly { readonly scores: readonly number[] }[];
    setup: Setup;
    seats: readonly SeatSummary[];
    at: number;
  }

  /** Each player's score, move by move, with a mark at the current move. */
  const { moves, setup, seats, at }: Props = $props();

  const { WIDTH, HEIGHT, LEFT, RIGHT, TOP } = CHART;
  const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
  const ceiling = $derived(Math.ceil(Math.max(1, ...moves.flatMap(({ scores }) => scores)) / 100) * 100);
  const x = (made: number): number => LEFT + (made / moves.length) * (WIDTH - LEFT - RIGHT);
  const y = (score: number): number => TOP + (1 - score / ceiling) * (HEIGHT - 2 * TOP);
  const lineColour = (colour: number): string => `color-mix(in srgb, var(--seat-${colour}) 78%, var(--ink))`;
  const scoresOf = (seat: number): number[] => [
    headStartOf(setup, seat),
    ...moves.map(({ scores }) => scores[seat] ?? 0),
  ];
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('Chart of the scores, move by move')}>
  {#each [0, ceiling / 2, ceiling] as score (score)}
    <path d="M{LEFT} {y(score)}H{WIDTH}" stroke="var(--line)" />
    <text {...AXIS_LABEL} x={LEFT - 4} y={y(score) + 3.5}>{score}</text>
  {/each}
  <path d="M{x(at + 1)} 0V{HEIGHT}" stroke="var(--line-strong)" />
  {#each seats as { colour }, seat (seat)}
    <g style:color={lineColour(colour)}>
      <polyline
        points={scoresOf(seat)
          .map((score, made) => `${x(made)},${y(score)}`)
          .join(' ')}
        stroke-dasharray={DASHES[seat]}
      />
      <circle cx={x(at + 1)} cy={y(scoresOf(seat)[at + 1] ?? 0)} r="3.5" fill="currentColor" />
    </g>
  {/each}
</svg>
<ul class="row small">
  {#each seats as { name, colour }, seat (seat)}
    <li class="one-row">
      <svg viewBox="0 0 22 4" width="22" aria-hidden="true">
        <polyline points="0,2 22,2" style:color={lineColour(colour)} stroke-dasharray={DASHES[seat]} />
      </svg>
      <span class="clip">{name}</span>
      <strong>{scoresOf(seat)[at + 1]}</strong>
    </li>
  {/each}
</ul>

<style>
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  li {
    gap: 0.3rem;
    max-width: 100%;
  }
</style>
