<script lang="ts">
  import Tile, { type Mood } from './Tile.svelte';

  /** A few tiles in a row, for show. It takes its size from the font's. */
  const { faces, label = faces.join(''), mood }: { faces: readonly string[]; label?: string; mood?: Mood } = $props();
</script>

<span role="img" aria-label={label}>
  {#each faces as face, index (index)}<Tile {face} {mood} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    vertical-align: middle;
  }
</style>
