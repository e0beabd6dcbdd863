<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { GridTile } from '../../../shared/bananagrams/model.ts';
  import { boundsOf } from '../../../shared/grid/grid.ts';
  import type { Mark } from '../common/marks.ts';

  /** A tick or a cross at the end of each word that has been judged. One square is `1em`. */
  const { marks, grid }: { marks: readonly Mark[]; grid: readonly GridTile[] } = $props();
  const NOWHERE = { top: 0, left: 0, bottom: 0, right: 0 };
  const VERDICTS = { good: 'is a word', bad: 'is not in the list', short: 'is too short' };
</script>

{#each marks as { text, tiles, verdict } (tiles.join())}
  {const { top, left, bottom, right } = $derived(boundsOf(grid.filter(({ id }) => tiles.includes(id))) ?? NOWHERE)}
  {const Sign = $derived(verdict === 'good' ? Check : X)}
  <div
    class={[verdict, top === bottom ? 'across' : 'down']}
    role="img"
    aria-label="{text} {VERDICTS[verdict]}"
    style:left="{left}em"
    style:top="{top}em"
    style:width="{right - left + 1}em"
    style:height="{bottom - top + 1}em"
  >
    <span class="centred"><Sign size="0.3em" strokeWidth={4.5} /></span>
  </div>
{/each}

<style>
  div {
    --colour: #c4202f;
    position: absolute;
    border: 0.05em solid var(--colour);
    border-radius: 0.17em;
    pointer-events: none;
  }
  .good {
    --colour: #1a8a4f;
  }
  span {
    position: absolute;
    z-index: 1;
    width: 0.42em;
    height: 0.42em;
    border-radius: 50%;
    background: var(--colour);
    box-shadow: 0 0 0 0.03em #fff;
    color: #fff;
    animation: pop 0.2s var(--settle);
  }
  .across span {
    top: 0.24em;
    right: -0.3em;
  }
  .down span {
    bottom: -0.3em;
    left: 0.24em;
  }
  @keyframes pop {
    from {
      transform: scale(0);
    }
  }
</style>
