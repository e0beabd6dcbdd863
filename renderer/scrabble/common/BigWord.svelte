<script lang="ts">
  import Fit from '../../board/Fit.svelte';
  import Tile, { type TileLook } from '../../board/Tile.svelte';

  /** A word that drops in tile by tile, and fills its parent. A screen reader is told by other means. */
  const { faces, look }: { faces: readonly string[]; look: TileLook } = $props();
</script>

<Fit columns={faces.length} rows={1}>
  <div aria-hidden="true">
    {#each faces as face, index (index)}
      <span style:animation-delay="{index * 70}ms"><Tile {face} {look} /></span>
    {/each}
  </div>
</Fit>

<style>
  div {
    display: flex;
  }
  span {
    animation: land 0.45s cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-0.6em) scale(1.6) rotate(-12deg);
    }
  }
</style>
