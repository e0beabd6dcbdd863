<script lang="ts" module>
  import { tc } from '../../locale/messages.ts';

  export const CALLS = {
    split: tc('call, in tiles', 'SPLIT'),
    peel: tc('call, in tiles', 'PEEL'),
    bananas: tc('call, in tiles', 'BANANAS'),
  };
</script>

<script lang="ts">
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import Tile from '../../board/Tile.svelte';
  import Avatar from '../../ui/Avatar.svelte';

  /** A call, spelt in tiles of `1em` that burst in beside the caller's face. A screen reader is told by other means. */
  const { word, by }: { word: string; by?: SeatSummary | undefined } = $props();
</script>

<div aria-hidden="true" data-burst={word}>
  <span class="rays"></span>
  {#if by}<span class="part face"><Avatar {...by} /></span>{/if}
  {#each word as face, index (index)}
    <span class="part" style:--tilt="{index % 2 ? 5 : -6}deg" style:animation-delay="{index * 30}ms">
      <Tile {face} />
    </span>
  {/each}
</div>

<style>
  /* Red, so that these are not taken for tiles of the grid. */
  div {
    --tile: #b8391d;
    --tile-edge: #7a2210;
    --tile-ink: #fff;
    position: relative;
    display: inline-flex;
    align-items: center;
    pointer-events: none;
  }
  .part {
    display: flex;
    transform: rotate(var(--tilt, 0deg));
    animation: pop 0.3s cubic-bezier(0.3, 1.7, 0.5, 1) backwards;
  }
  .face {
    margin-right: 0.25em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.12em #fff;
    font-size: 0.6em;
  }
  .rays {
    position: absolute;
    top: calc(50% - 3em);
    left: calc(50% - 3em);
    width: 6em;
    height: 6em;
    border-radius: 50%;
    background: repeating-conic-gradient(#fffd 0 7deg, #fff0 0 24deg);
    opacity: 0;
    animation: flare 0.6s ease-out;
  }
  @keyframes pop {
    from {
      transform: scale(0);
    }
  }
  @keyframes flare {
    from {
      opacity: 1;
      transform: scale(0.3);
    }
  }
</style>
