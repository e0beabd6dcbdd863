<script lang="ts">
  import { BOARD_SIDE } from '../../../shared/core/board-reading.ts';
  import type { Square } from '../../../shared/grid/grid.ts';

  /** One square of the photo, `1em` wide, with `margin` squares round it. */
  const { src, square, margin }: { src: string; square: Square; margin: number } = $props();
</script>

<span style:width="{1 + 2 * margin}em">
  <img
    {src}
    alt=""
    style:width="{BOARD_SIDE}em"
    style:top="{margin - square.row}em"
    style:left="{margin - square.col}em"
  />
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    aspect-ratio: 1;
    border-radius: 10px;
    background: var(--frame);
    overflow: hidden;
  }
  img {
    position: absolute;
  }
</style>
