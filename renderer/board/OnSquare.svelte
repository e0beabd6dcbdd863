<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Square } from '../../shared/grid/square.ts';

  interface Props {
    square: Square;
    /** A tile that somebody else has laid drops in, after this many others. */
    dropsIn?: number | undefined;
    children: Snippet;
  }

  const { square, dropsIn, children }: Props = $props();
</script>

<div
  aria-hidden="true"
  class={{ drops: dropsIn !== undefined }}
  style:left="{square.col}em"
  style:top="{square.row}em"
  style:animation-delay={dropsIn ? `${dropsIn * 60}ms` : undefined}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    pointer-events: none;
  }
  .drops {
    animation: drop 0.3s var(--settle) backwards;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-0.5em) scale(1.5);
    }
  }
</style>
