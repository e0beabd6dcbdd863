<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Cursor } from './keyboard.ts';
  import OnSquare from './OnSquare.svelte';

  /** It needs a `label` where there are no named squares to say where it is. */
  const { cursor, overTile, label }: { cursor: Cursor; overTile: boolean; label?: string } = $props();
</script>

<OnSquare square={cursor} {label}>
  <div class={{ overTile }}><span class={cursor.direction}><ArrowRight size="100%" strokeWidth={3.4} /></span></div>
</OnSquare>

<style>
  div {
    width: 1em;
    height: 1em;
    padding: 0.1em;
    border: 0.07em solid var(--marker);
    border-radius: 0.16em;
    background: var(--felt);
    color: var(--marker);
  }
  .overTile {
    padding: 0 0.56em 0.56em 0;
    border-color: #2f80e4;
    background: none;
    color: #1259b8;
  }
  span {
    display: grid;
    transition: rotate 0.15s;
  }
  .down {
    rotate: 90deg;
  }
</style>
