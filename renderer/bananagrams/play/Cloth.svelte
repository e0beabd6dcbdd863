<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Camera } from '../../board/camera.svelte.ts';
  import OnSquare from '../../board/OnSquare.svelte';

  /** The endless table's squares: a patch larger than the picture, moved in long strides so that it is seldom redrawn. */
  const { camera }: { camera: Camera } = $props();
  const STRIDE = 8;
  const strides = (squares: number): number => Math.round(squares / STRIDE) * STRIDE;
  const reach = $derived(strides(Math.max(camera.width, camera.height) / camera.view.size / 2) + 2 * STRIDE);
</script>

<div
  style:left="{strides(camera.view.col) - reach}em"
  style:top="{strides(camera.view.row) - reach}em"
  style:width="{2 * reach}em"
  style:height="{2 * reach}em"
></div>
<OnSquare square={{ row: 0, col: 0 }} label="Middle of the table"><span><Crosshair size="0.5em" /></span></OnSquare>

<style>
  div {
    position: absolute;
    background:
      linear-gradient(#ffffff12 0.03em, #0000 0) 0 0 / 1em 1em,
      linear-gradient(90deg, #ffffff12 0.03em, #0000 0) 0 0 / 1em 1em;
  }
  span {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    color: #fff4;
  }
</style>
