<script lang="ts">
  import { boundsOf, keyOf, type Square } from '../../../shared/grid/grid.ts';
  import Tile from '../../board/Tile.svelte';
  import { plural } from '../../locale/messages.ts';

  interface Props {
    squares: readonly Square[];
    /** While set, a wave crosses the tiles after this many milliseconds. It runs leftwards if `backwards`. */
    wave?: { readonly delay: number; readonly backwards: boolean } | undefined;
  }

  /** The shape of a grid, in face-down tiles. It draws back as the grid grows, to keep all of it in its parent. */
  const { squares, wave }: Props = $props();
  /** A tile is drawn at this many pixels, and scaled from there. */
  const DRAWN_AT = 80;
  const FEWEST_SQUARES = 6;
  const CROSSING_MS = 350;
  let width = $state(0);
  let height = $state(0);
  const { top, left, bottom, right } = $derived(boundsOf(squares) ?? { top: 0, left: 0, bottom: 0, right: 0 });
  const span = (from: number, to: number): number => Math.max(to - from + 1.4, FEWEST_SQUARES);
  const scale = $derived(Math.min(width / span(left, right), height / span(top, bottom)) / DRAWN_AT);

  function delayAt(col: number): string | undefined {
    const share = (wave?.backwards ? right - col : col - left) / (right - left + 1);
    return wave && `${wave.delay + share * CROSSING_MS}ms`;
  }
</script>

<div
  class="overlay room"
  role="img"
  aria-label={plural(squares.length, 'The shape of a grid of {count} tile', 'The shape of a grid of {count} tiles')}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if squares.length > 0 && width > 0}
    <div
      class="grid"
      style:font-size="{DRAWN_AT}px"
      style:transform="scale({scale}) translate({-(left + right + 1) / 2}em, {-(top + bottom + 1) / 2}em)"
    >
      {#each squares as square (keyOf(square))}
        <div class="square" style:left="{square.col}em" style:top="{square.row}em">
          <div class={{ wave }} style:animation-delay={delayAt(square.col)}><Tile face="" look="fresh" /></div>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .room {
    overflow: hidden;
  }
  .grid {
    position: absolute;
    top: 50%;
    left: 50%;
    transition: transform 0.6s var(--settle);
  }
  .square {
    position: absolute;
    animation: drop-in 0.35s var(--settle);
  }
  .wave {
    animation: wave 0.5s ease-in-out;
  }
  @keyframes wave {
    40% {
      transform: translateY(-0.55em) scale(1.25) rotate(8deg);
    }
  }
</style>
