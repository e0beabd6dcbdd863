<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Square } from '../../shared/grid/grid.ts';

  interface Props {
    square: Square;
    /** Animates the tile dropping in, after this many others. */
    dropsIn?: number | undefined;
    /** Without one, it is hidden from screen readers. */
    label?: string;
    children: Snippet;
  }

  const { square, dropsIn, label, children }: Props = $props();
</script>

<div
  role={label && 'img'}
  aria-label={label}
  aria-hidden={!label}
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
    animation: drop-in 0.3s var(--settle) backwards;
  }
</style>
