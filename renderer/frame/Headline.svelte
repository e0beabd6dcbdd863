<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  /** A page's title, with its first word in tiles if it is long, and otherwise all of it. */
  const { text, ...rest }: { text: string } & HTMLAttributes<HTMLHeadingElement> = $props();
  const MOST_TILES = 12;
  const spelt = $derived(text.length > MOST_TILES ? (text.split(' ')[0] ?? '') : text);
</script>

<!-- Without the label, a screen reader would spell it out. -->
<h1 aria-label={text} style:--count={spelt.length} {...rest}>
  {#each spelt as letter, index (index)}<span class={{ letter: letter !== ' ' }}>{letter}</span>{/each}<small>
    {text.slice(spelt.length)}
  </small>
</h1>

<style>
  span {
    display: inline-block;
    min-width: 0.5em;
    font-size: min(1.7rem, (100vw - 5.5rem) / var(--count) / 1.55, 6vh);
  }
  .letter {
    width: 1.45em;
    margin: 0 0.08em 0.15em 0;
    border-radius: 0.2em;
    background: var(--tile);
    box-shadow:
      0 0.09em 0 var(--tile-edge),
      0 0.13em 0.06em #0006;
    color: var(--tile-ink);
    line-height: 1.4;
    text-align: center;
    text-transform: uppercase;
  }
  small {
    margin-left: 0.2em;
    display: inline-block;
    font-size: 0.8em;
  }
</style>
