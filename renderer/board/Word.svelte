<script lang="ts">
  import Tile, { type TileLook } from './Tile.svelte';

  /** A row of tiles that is only displayed. Each tile is `1em` square. */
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
