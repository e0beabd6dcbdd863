<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Fills its parent, and lowers the font size until its contents fit. For a TV, which nobody can scroll. */
  const { children }: { children: Snippet } = $props();
  const SMALLEST = 0.5;
  let room = $state(0);
  let needed = $state(0);
  let size = $state(1);

  $effect(() => {
    if (room === 0 || needed <= room + 1) return;
    // Smaller text also takes fewer lines, so it goes only part of the way and measures again.
    const step = Math.min(Math.sqrt(room / needed), 0.98);
    const frame = requestAnimationFrame(() => (size = Math.max(size * step, SMALLEST)));
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window onresize={() => (size = 1)} />

<div class="room" bind:clientHeight={room}>
  <div class="contents" style:font-size="{size}em" bind:clientHeight={needed}>{@render children()}</div>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }
  /* The first child takes any room that is left over. */
  .contents {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    gap: 0.5em;
    min-height: 100%;
  }
</style>
