<script lang="ts">
  import Fit from '../board/Fit.svelte';
  import Tile from '../board/Tile.svelte';

  /** The house's name in tiles, filling its parent. One that is too long to be read that way is set in type. */
  const { name }: { name: string } = $props();
  const MOST_TILES = 26;
  const GAP = 0.45;
  const marks = $derived(name.normalize().toUpperCase().split(''));
  const isLetter = (mark: string): boolean => /[\p{L}\p{N}&]/u.test(mark);
  const fitsTiles = $derived(marks.length <= MOST_TILES && /^[\p{Script=Latin}\d&'’ .,!-]+$/u.test(marks.join('')));
  const columns = $derived(marks.reduce((width, mark) => width + (isLetter(mark) ? 1 : GAP), 0));
</script>

<h1 class="centred">
  <span class={fitsTiles ? 'sr-only' : 'clip type'}>{name}</span>
  {#if fitsTiles}
    <Fit {columns} rows={1.05}>
      <div aria-hidden="true">
        {#each marks as mark, index (index)}
          {#if isLetter(mark)}
            <span style:--tilt="{((index * 5) % 7) - 3}deg" style:animation-delay="{index * 45}ms">
              <Tile face={mark} />
            </span>
          {:else}
            <span class="mark" style:width="{GAP}em">{mark}</span>
          {/if}
        {/each}
      </div>
    </Fit>
  {/if}
</h1>

<style>
  h1 {
    height: 100%;
    font-size: 1em;
    font-weight: 900;
  }
  .type {
    max-width: 100%;
    font-size: 2.8em;
  }
  div {
    display: flex;
  }
  div > span {
    flex: none;
    transform: rotate(var(--tilt, 0deg));
    animation: drop-in 0.4s var(--settle) backwards;
  }
  .mark {
    line-height: 1;
    text-align: center;
  }
</style>
