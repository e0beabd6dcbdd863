<script lang="ts">
  import Tile, { type TileLook } from './Tile.svelte';

  /** A few tiles in a row, for show. It takes its size from the font's. */
  const {
    faces,
    label = faces.join(''),
    look,
  }: { faces: readonly string[]; label?: string; look?: TileLook } = $props();
</script>

<span role="img" aria-label={label}>
  {#each faces as face, index (index)}<Tile {face} {look} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    vertical-align: middle;
  }
</style>
