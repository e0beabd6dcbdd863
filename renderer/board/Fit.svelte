<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    columns: number;
    rows: number;
    /** The most that a square may measure, as a CSS length. */
    largest?: string;
    children: Snippet;
  }

  /** A box of squares of `1em`, as large as fits its parent. It measures, because a TV has no container queries. */
  const { columns, rows, largest = '100vmax', children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="box"
    style:font-size="min({width / columns}px, {height / rows}px, {largest})"
    style:width="{columns}em"
    style:height="{rows}em"
  >
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
    width: 100%;
    height: 100%;
  }
  .box {
    position: absolute;
    inset: 0;
    margin: auto;
  }
</style>
