<script lang="ts">
  import { range } from '../../shared/base/lists.ts';
  import { FULL_MARKS } from '../../shared/puzzles/constants.ts';
  import { t } from '../locale/messages.ts';

  /** How near one try came, as a row of squares that fill up. It takes its size from the font's. */
  const { mark }: { mark: number } = $props();
</script>

<span
  class={['mark', { full: mark === FULL_MARKS }]}
  role="img"
  aria-label={t('{mark} of {fullMarks}', { mark, fullMarks: FULL_MARKS })}
>
  {#each range(FULL_MARKS) as square (square)}
    <span class={{ filled: square < mark }} style:animation-delay="{square * 70}ms"></span>
  {/each}
</span>

<style>
  .mark {
    --fill: #e8a317;
    display: flex;
    flex: none;
    gap: 0.14em;
  }
  .full {
    --fill: #1f9d5b;
  }
  .mark > span {
    width: 1em;
    height: 1em;
    border: 1px solid var(--line-strong);
    border-radius: 0.2em;
  }
  .mark > .filled {
    border-color: #0005;
    background: var(--fill);
    animation: turn-over 0.25s var(--settle) backwards;
    forced-color-adjust: none;
  }
  @keyframes turn-over {
    from {
      transform: scaleY(0);
    }
  }
</style>
