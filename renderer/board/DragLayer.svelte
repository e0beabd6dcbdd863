<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from './pointer.ts';

  /** Draws the dragged tiles above the page. The grabbed tile lies at square 0, 0, centred on `at`. */
  const { at, size, children }: { at: Point; size: number; children: Snippet } = $props();
</script>

<div
  class="follows"
  aria-hidden="true"
  data-carried
  style:font-size="{size}px"
  style:transform="translate({at.x - size / 2}px, {at.y - size / 2}px)"
>
  {@render children()}
</div>

<style>
  div {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 10;
    pointer-events: none;
  }
  div :global(.tile::before) {
    box-shadow:
      inset 0 0.025em 0 #fffc,
      0 0.06em 0 var(--tile-edge),
      0 0.22em 0.2em #0007;
  }
</style>
