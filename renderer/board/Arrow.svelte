<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Cursor } from './keyboard.ts';

  /** It needs a `label` where there are no named squares to say where it is. */
  const { cursor, overTile, label }: { cursor: Cursor; overTile: boolean; label?: string } = $props();
</script>

<div
  role={label && 'img'}
  aria-label={label}
  aria-hidden={!label}
  class={{ overTile }}
  style:translate="{cursor.col}em {cursor.row}em"
>
  <span class={cursor.direction}><ArrowRight size="100%" strokeWidth={3.4} /></span>
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1em;
    padding: 0.1em;
    border: 0.07em solid var(--marker);
    border-radius: 0.16em;
    background: var(--felt);
    color: var(--marker);
    pointer-events: none;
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
