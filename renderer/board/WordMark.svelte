<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { itemAt } from '../../shared/base/lists.ts';
  import type { Square } from '../../shared/grid/grid.ts';
  import OnSquare from './OnSquare.svelte';

  /** Rings a word, with a tick or a cross at its end. Its `tiles` are in reading order. */
  const { tiles, good, label }: { tiles: readonly Square[]; good: boolean; label?: string } = $props();
  const first = $derived(itemAt(tiles, 0));
  const isAcross = $derived(tiles[1]?.row === first.row);
  const Icon = $derived(good ? Check : X);
</script>

<OnSquare square={first} {label}>
  <div
    class={[isAcross ? 'across' : 'down', { good }]}
    style:--length="{tiles.length}em"
    data-mark={good ? 'good' : 'bad'}
  >
    <span class="centred"><Icon size="0.34em" strokeWidth={5} /></span>
  </div>
</OnSquare>

<style>
  div {
    --mark: #d92d3f;
    width: 1em;
    height: 1em;
    border-radius: 0.16em;
    outline: 0.08em dashed #ff6473;
    outline-offset: -0.03em;
  }
  .good {
    --mark: #14854d;
    outline: 0.08em solid #3ed68a;
  }
  /* The pale rings would be lost on yellow. */
  :global(:root[data-theme='light'] .banana) div {
    outline-color: var(--mark);
  }
  .across {
    width: var(--length);
  }
  .down {
    height: var(--length);
  }
  /* Two words can end on one tile, so each direction has its own corner. Neither hides the tile's value. */
  span {
    position: absolute;
    z-index: 1;
    width: 0.46em;
    height: 0.46em;
    border-radius: 50%;
    background: var(--mark);
    box-shadow: 0 0 0 0.04em #fff;
    color: #fff;
  }
  .across span {
    top: -0.16em;
    right: -0.16em;
  }
  .down span {
    bottom: -0.16em;
    left: -0.16em;
  }
</style>
