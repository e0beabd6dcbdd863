<script lang="ts">
  import { keyOf, type Square } from '../../shared/grid/grid.ts';

  /** Marks where dragged tiles would land: their `shape`, with its square 0, 0 on `square`. */
  const { square, shape = [{ row: 0, col: 0 }] }: { square: Square | undefined; shape?: readonly Square[] } = $props();
</script>

<div
  class="follows"
  style:transform="translate({square?.col ?? 0}em, {square?.row ?? 0}em)"
  style:opacity={square ? 1 : 0}
>
  {#each shape as part (keyOf(part))}<span style:left="{part.col}em" style:top="{part.row}em"></span>{/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  span {
    position: absolute;
    width: 1em;
    height: 1em;
    border-radius: 0.14em;
    background: #fff4;
    outline: 0.08em solid var(--marker);
  }
</style>
