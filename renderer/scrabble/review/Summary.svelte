<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { itemAt, sum } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import type { Grade } from '../../../shared/scrabble/advice.ts';
  import { plural, t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import GradeMark from './GradeMark.svelte';
  import { biggestMissesOf, canTryAgain, gradedMovesOf, lossIn, missesOf, type Move } from './moves.ts';
  import { formatLoss, GRADE_NAMES } from './wording.ts';

  interface Props {
    client: ScrabbleClient;
    moves: readonly Move[];
    seat: Seat;
    at: number;
    onpick: (at: number) => void;
    ontry: (at: number) => void;
  }

  /** How one player did. Misses are listed for this device's seats, or for all if it had none. */
  const { client, moves, seat, at, onpick, ontry }: Props = $props();
  const GRADES = Object.keys(GRADE_NAMES) as Grade[];
  const player = $derived(itemAt(client.table.seats, seat));
  const coachings = $derived(gradedMovesOf(moves, seat).map(({ graded }) => graded.coaching));
  const pointsLost = $derived(Math.round(sum(coachings.map((coaching) => lossIn(coaching).points)) / coachings.length));
  const bingosMissed = $derived(coachings.filter(({ reasons }) => reasons[0]?.code === 'missed-bingo').length);

  const own = $derived(client.seats);
  const misses = $derived(own.length === 0 || own.includes(seat) ? biggestMissesOf(moves, seat) : []);
  const label = $derived(own.length === 1 ? t('Biggest misses') : t('{name}’s biggest misses', { name: player.name }));
  const firstToTry = $derived(missesOf(moves, seat).find(canTryAgain));
</script>

{#if coachings.length > 0}
  <section class="card stack" aria-label={t('How {name} played', { name: player.name })}>
    <div class="one-row">
      <Avatar {...player} size="2.6rem" />
      <div class="grow">
        <h2 class="clip">{player.name}</h2>
        <p class="small soft">
          {plural(pointsLost, 'Gave up about {count} point a move.', 'Gave up about {count} points a move.')}
          {#if bingosMissed > 0}{plural(bingosMissed, 'Missed {count} bingo.', 'Missed {count} bingos.')}{/if}
        </p>
      </div>
    </div>
    <ul class="row">
      {#each GRADES as grade (grade)}
        {const count = $derived(coachings.filter((coaching) => coaching.grade === grade).length)}
        <li>
          <span class="one-row"><GradeMark {grade} /><strong>{count}</strong></span>
          <span class="soft">{GRADE_NAMES[grade]}</span>
        </li>
      {/each}
    </ul>
    {#if misses.length > 0}
      <div class="misses" role="group" aria-label={label}>
        <p class="small soft">{t('Biggest misses')}</p>
        {#each misses as move (move.at)}
          <Button look="tool" pressed={move.at === at} onclick={() => onpick(move.at)}>
            {t('Move {number}', { number: move.at + 1 })} <strong>{formatLoss(lossIn(move.graded.coaching))}</strong>
          </Button>
        {/each}
      </div>
      {#if firstToTry}
        <Button icon={RotateCcw} onclick={() => ontry(firstToTry.at)}>{t('Try each miss again')}</Button>
      {/if}
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.6rem;
    padding: 0.75rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  ul {
    justify-content: space-between;
    gap: 0.25rem;
    font-size: 0.75rem;
  }
  li {
    display: grid;
    justify-items: center;
  }
  li .one-row {
    gap: 0.2rem;
  }
  strong {
    display: block;
    font-size: 1rem;
  }
  .misses {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 3.9rem;
    grid-auto-flow: column;
    align-items: center;
    gap: 0.3rem;
  }
  .misses p {
    line-height: 1.1;
  }
</style>
