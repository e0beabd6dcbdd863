<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { formatPercent } from '../../ui/format.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import ScoreChart, { CHART } from '../common/ScoreChart.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import { chancesOf, turningPoints } from './chances.ts';
  import GradeMark from './GradeMark.svelte';
  import { gradeIfMissed, type Move } from './moves.ts';
  import { GRADE_NAMES } from './wording.ts';

  interface Props {
    client: ScrabbleClient;
    moves: readonly Move[];
    at: number;
    onpick: (at: number) => void;
  }

  /** The whole game at a glance: the chance to win in a game of two, and otherwise the scores. A tap picks a move. */
  const { client, moves, at, onpick }: Props = $props();
  const { WIDTH, LEFT, RIGHT } = CHART;
  /** A tap this near to a turning point means it, in the chart's units. */
  const REACH = 11;

  const { seats } = $derived(client.table);
  const upper = $derived(client.seats[0] ?? 0);
  const chances = $derived(seats.length === 2 ? chancesOf(client.game, moves, upper) : undefined);
  const marked = $derived(chances ? turningPoints(moves, chances) : []);
  const chance = $derived(chances && Math.round(itemAt(chances, at + 1) * 100) / 100);

  function pick(event: MouseEvent & { currentTarget: HTMLElement }, favoured: readonly Move[]): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const stride = (WIDTH - LEFT - RIGHT) / moves.length;
    const place = (((event.clientX - left) / width) * WIDTH - LEFT) / stride - 1;
    const distance = (move: Move): number => Math.abs(move.at - place) * stride;
    const [near] = favoured.filter((move) => distance(move) <= REACH).sort((a, b) => distance(a) - distance(b));
    onpick(near?.at ?? Math.round(place));
  }

  /** The left and right arrows work on the whole page. */
  function onkeydown(event: KeyboardEvent): void {
    const to = { Home: 0, End: moves.length - 1, ArrowUp: at + 1, ArrowDown: at - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onpick(to);
  }

  function nameOfPoint(move: Move): string {
    const grade = gradeIfMissed(move);
    return t('Move {number}, {name}: {grade}', {
      number: move.at + 1,
      name: client.nameOf(move.line.seat),
      grade: grade ? GRADE_NAMES[grade] : t('Big swing'),
    });
  }
</script>

<div class="row heading small">
  <h2>{chances ? t('Chance to win') : t('Scores')}</h2>
  {#if chance !== undefined}
    <span class="clip">{client.nameOf(upper)}</span><strong>{formatPercent(chance)}</strong>
    <span class="clip">{client.nameOf(1 - upper)}</span><strong>{formatPercent(1 - chance)}</strong>
  {/if}
</div>
<div
  role="slider"
  tabindex="0"
  aria-label={chances ? t('Chart of the chance to win, move by move') : t('Chart of the scores, move by move')}
  aria-valuemin={1}
  aria-valuemax={moves.length}
  aria-valuenow={at + 1}
  aria-valuetext={chance === undefined
    ? t('Move {number}', { number: at + 1 })
    : t('After move {number}, {name} has a {chance} chance to win', {
        number: at + 1,
        name: client.nameOf(upper),
        chance: formatPercent(chance),
      })}
  onclick={(event) => pick(event, marked)}
  onpointermove={(event) => event.buttons === 1 && pick(event, [])}
  {onkeydown}
>
  {#if chances}
    <ChanceChart {chances} upper={itemAt(seats, upper)} lower={itemAt(seats, 1 - upper)} {marked} {at} />
  {:else}
    <ScoreChart {moves} setup={client.game.setup} {seats} {at} />
  {/if}
</div>
{#if chances}
  <div class="row points" role="group" aria-label={t('Turning points')}>
    <p class="small soft">{marked.length > 0 ? t('Turning points') : t('No one move turned this game.')}</p>
    {#each marked as move (move.at)}
      <Button label={nameOfPoint(move)} pressed={move.at === at} onclick={() => onpick(move.at)}>
        <span class="small"><GradeMark grade={gradeIfMissed(move)} /></span>
        {move.at + 1}
      </Button>
    {/each}
  </div>
{/if}

<style>
  .heading {
    gap: 0 0.3rem;
  }
  h2 {
    flex: 1 0 auto;
    font-size: 1rem;
  }
  .heading .clip {
    max-width: 4.5em;
    margin-left: 0.4rem;
  }
  [role='slider'] {
    isolation: isolate;
    border-radius: 8px;
    outline-offset: -2px;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }
  .points {
    gap: 0.3rem;
    min-height: var(--target);
  }
  .points p {
    flex: 1;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .points :global(button) {
    padding: 0 0.25rem;
  }
</style>
