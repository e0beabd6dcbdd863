<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Square } from '../../../shared/grid/grid.ts';
  import type { ShownHint } from '../../../shared/scrabble/advice.ts';
  import HintMarker from '../../board/HintMarker.svelte';
  import OnSquare from '../../board/OnSquare.svelte';
  import { hintSquares } from './follow-play.svelte.ts';

  interface Props {
    advice: ShownHint;
    /** Squares along a side of the board. */
    side: number;
    isTaken: (square: Square) => boolean;
  }

  /** Points a hint out on the board: a beam along its row or column, and then the squares of the word. */
  const { advice, side, isTaken }: Props = $props();
</script>

{#if advice.kind === 'where'}
  {const { square, direction } = $derived(advice)}
  {const isAcross = $derived(direction === 'across')}
  <OnSquare square={isAcross ? { ...square, col: 0 } : { ...square, row: 0 }}>
    <div class="beam" style:width="{isAcross ? side : 1}em" style:height="{isAcross ? 1 : side}em"></div>
  </OnSquare>
  {#if !isTaken(square)}
    <OnSquare {square}>
      <div class="centred spot" data-hint>
        <Lightbulb size="0.66em" strokeWidth={2.8} />
        <span class={['centred', direction]}><ArrowDown size="0.36em" strokeWidth={4} /></span>
      </div>
    </OnSquare>
  {/if}
{:else}
  {#each hintSquares(advice).filter((square) => !isTaken(square)) as square, index (index)}
    <HintMarker {square} face={square.face} />
  {/each}
{/if}

<style>
  .beam {
    border-radius: 0.16em;
    background: #ffd45e30;
    box-shadow: inset 0 0 0 0.05em var(--marker);
  }
  .spot {
    width: 1em;
    height: 1em;
    border-radius: 0.16em;
    background: var(--marker);
    box-shadow: 0 0 0.5em var(--marker);
    color: var(--tile-ink);
  }
  .spot::before {
    position: absolute;
    inset: 0;
    border: 0.06em solid var(--marker);
    border-radius: 50%;
    opacity: 0;
    animation: close-in 0.7s ease-out 2;
    content: '';
  }
  span {
    position: absolute;
    width: 0.44em;
    height: 0.44em;
    border-radius: 50%;
    background: inherit;
  }
  .across {
    right: -0.3em;
    rotate: -90deg;
  }
  .down {
    bottom: -0.3em;
  }
  @keyframes close-in {
    from {
      scale: 5;
    }
    60% {
      opacity: 1;
    }
  }
</style>
