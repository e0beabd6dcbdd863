<script lang="ts">
  import type { Square } from '../../shared/grid/square.ts';

  /** Marks the square on which a carried tile would land. */
  const { square }: { square: Square } = $props();
</script>

<div style:transform="translate({square.col}em, {square.row}em)"></div>

<style>
  div {
    position: absolute;
    top: -0.1em;
    left: -0.1em;
    width: 1.2em;
    height: 1.2em;
    border: 0.08em solid var(--marker);
    border-radius: 0.22em;
    background: #fff4;
    pointer-events: none;
    will-change: transform;
  }
</style>
