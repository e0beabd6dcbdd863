<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gestures, LAYOUT_SQUARE, type Camera, type PressOn } from './camera.svelte.ts';
  import { claimTouches } from './pointer.ts';

  /** The visible part of the table. Inside it, one square is `1em`, counted from the corner of square 0, 0. */
  const { camera, pressOn, children }: { camera: Camera; pressOn: PressOn; children: Snippet } = $props();
</script>

<div
  class="overlay viewport"
  {@attach camera.attach}
  {@attach claimTouches}
  {@attach gestures(camera, (square, event) => pressOn(square, event))}
>
  <div
    class={['content', { animating: camera.animating }]}
    style:font-size="{LAYOUT_SQUARE}px"
    style:transform="translate({camera.origin.x}px, {camera.origin.y}px) scale({camera.view.size / LAYOUT_SQUARE})"
  >
    {@render children()}
  </div>
</div>

<style>
  .viewport {
    /* Unlike `hidden`, `clip` cannot be scrolled by a change of focus. */
    overflow: clip;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .content {
    position: absolute;
    transform-origin: 0 0;
  }
  .animating {
    transition: transform 0.25s var(--settle);
  }
</style>
