<script lang="ts">
  import Tile from '../board/Tile.svelte';
  import { spellInTiles, widthInTiles } from './spelling.ts';

  /** Names in tiles, each on a line of its own, as large as fits. It is decoration: a heading must say the same. */
  const { names, drops }: { names: readonly string[]; drops: boolean } = $props();
  const spelt = $derived(names.map(spellInTiles));
  const across = $derived(Math.max(...spelt.map(widthInTiles)));
  let width = $state(0);
</script>

<div class={{ drops }} aria-hidden="true" bind:clientWidth={width}>
  {#each spelt as words, line (line)}
    {const count = $derived(words.flat().length)}
    <p dir="auto" style:font-size="min({4 / Math.sqrt(names.length)}em, 11vh, {Math.floor(width / across)}px)">
      {#each words as faces, index (index)}
        {const before = $derived(words.slice(0, index).flat().length)}
        <span class="word">
          {#each faces as face, place (place)}
            <span class="letter" style:--along={(before + place) / count}><Tile {face} /></span>
          {/each}
        </span>
      {/each}
    </p>
  {/each}
</div>

<style>
  div {
    width: 100%;
  }
  p,
  .word {
    display: flex;
    justify-content: center;
  }
  p {
    flex-wrap: wrap;
    gap: 0.06em 0.4em;
  }
  .letter:nth-child(odd) {
    transform: rotate(-2deg);
  }
  .letter:nth-child(3n + 2) {
    transform: rotate(2.5deg) translateY(0.02em);
  }
  .drops .letter {
    animation: drop-in 0.3s calc(var(--counting) + var(--along) * 0.5s) var(--settle) backwards;
  }
</style>
