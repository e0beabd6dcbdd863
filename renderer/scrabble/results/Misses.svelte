<script lang="ts">
  import type { Seat } from '../../../shared/core/game.ts';
  import type { Review } from '../../../shared/scrabble/advice.ts';
  import Button from '../../ui/Button.svelte';

  interface Props {
    review: Review;
    /** Whose moves to look through. */
    seats: readonly Seat[];
    /** The move on show. */
    at: number;
    onpick: (move: number) => void;
  }

  const { review, seats, at, onpick }: Props = $props();

  const MOST_SHOWN = 3;
  /** A move that cost less was near enough the best. */
  const WORTH_SHOWING = 5;

  const misses = $derived(
    review
      .map(({ seat, cost }, move) => ({ seat, cost, move }))
      .filter(({ seat, cost }) => seats.includes(seat) && cost >= WORTH_SHOWING)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST_SHOWN),
  );
</script>

{#if misses.length > 0}
  <div role="group" aria-label="Biggest misses">
    <span class="small soft">Biggest misses</span>
    {#each misses as { move, cost } (move)}
      <Button look="tool" pressed={move === at} onclick={() => onpick(move)}>
        Move {move + 1} <strong>−{Math.round(cost)}</strong>
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 4.2rem;
    grid-auto-flow: column;
    align-items: center;
    gap: 0.3rem;
  }
  strong {
    display: block;
    font-size: 1rem;
  }
</style>
