<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Grade } from '../../../shared/scrabble/advice.ts';

  /** A grade as a sign, like those of chess. With none, it marks a swing in the game. Its words go beside it. */
  const { grade }: { grade?: Grade | undefined } = $props();
  const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };
</script>

<span class={grade} aria-hidden="true">
  {#if grade === undefined}<Zap size="1em" fill="currentColor" />
  {:else if grade === 'best'}<Star size="1em" fill="currentColor" />
  {:else if grade === 'good'}<Check size="1em" strokeWidth={4} />
  {:else}{SIGNS[grade]}{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: var(--marker);
    color: var(--on-marker);
    font-weight: 900;
    line-height: 1;
    letter-spacing: -0.04em;
    vertical-align: middle;
  }
  .best {
    background: #17784a;
    color: #fff;
  }
  .good {
    background: #bfe3c8;
  }
  .inaccuracy {
    background: #bcd9f5;
  }
  .mistake {
    background: #f5a04a;
  }
  .blunder {
    background: #c22536;
    color: #fff;
  }
</style>
