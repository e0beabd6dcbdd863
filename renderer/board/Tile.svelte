<script lang="ts" module>
  /** `fresh`: just played or drawn. `trying`: not played yet. `shadow`: its place, while it is being dragged. */
  export type TileLook = 'plain' | 'fresh' | 'trying' | 'chosen' | 'stray' | 'bad' | 'shadow';
</script>

<script lang="ts">
  interface Props {
    /** Empty for a bare blank, or a tile that is face down. */
    face: string;
    value?: number | undefined;
    /** A blank that has been given a letter. */
    blank?: boolean;
    look?: TileLook;
    /** Lets `animateTiles` find the tile wherever it moves. */
    key?: string | number | undefined;
  }

  const { face, value, blank = false, look = 'plain', key }: Props = $props();
</script>

<!-- A tile is `1em` square. -->
<span class={['tile', look, { blank, pair: face.length > 1, valued: Boolean(value) }]} data-tile={key}>
  <span class="face">{face}</span>
  {#if value}<span class="value">{value}</span>{/if}
</span>

<style>
  .tile {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    color: var(--tile-ink);
    line-height: 1;
    isolation: isolate;
  }
  .tile::before {
    position: absolute;
    inset: 0.025em 0.03em 0.085em;
    z-index: -1;
    border-radius: 0.14em;
    background: var(--tile);
    box-shadow:
      inset 0 0.025em 0 #fffc,
      0 0.06em 0 var(--tile-edge),
      0 0.085em 0.04em #0006;
    content: '';
  }
  .face {
    margin-top: -0.04em;
    font-size: 0.64em;
    font-weight: 800;
  }
  .valued .face {
    margin: -0.08em 0 0 -0.13em;
  }
  .pair .face {
    font-size: 0.48em;
    letter-spacing: -0.05em;
  }
  .value {
    position: absolute;
    right: 0.3em;
    bottom: 0.42em;
    font-size: 0.26em;
    font-weight: 900;
    letter-spacing: -0.06em;
  }
  .blank .face {
    display: grid;
    place-items: center;
    width: 1.36em;
    height: 1.36em;
    margin-top: -0.11em;
    border: 0.07em solid;
    border-radius: 50%;
    color: var(--tile-blank-ink);
    font-size: 0.54em;
  }
  :global([data-large-letters]) .tile:not(.pair):not(.blank) .face {
    font-size: var(--large-letter, 0.75em);
    font-weight: 900;
  }
  :global([data-large-letters]) .valued:not(.pair) .face {
    margin-left: -0.16em;
  }
  :global([data-large-letters]) .value {
    right: 0.18em;
    bottom: 0.34em;
  }
  .fresh::before {
    background: var(--tile-fresh);
  }
  .trying::before,
  .chosen::before {
    background: var(--tile-trying);
    outline: 0.05em solid var(--marker);
    outline-offset: -0.02em;
  }
  .chosen::before {
    background: #dcecff;
    outline: 0.07em solid #2f80e4;
  }
  .stray::before {
    outline: 0.05em dashed #b3591a;
    outline-offset: -0.09em;
  }
  .bad::before {
    background: #ffd9d4;
  }
  .bad .face {
    color: #9d1622;
    text-decoration: underline wavy 0.06em;
    text-underline-offset: 0.04em;
  }
  .shadow {
    opacity: 0.25;
  }
</style>
