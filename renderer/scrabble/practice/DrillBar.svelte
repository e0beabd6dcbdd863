<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Check from '@lucide/svelte/icons/check';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Drill } from '../../../shared/protocol/practice.ts';
  import { housePath, navigate } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { Round } from './round.svelte.ts';
  import { DRILL_WORDING } from './wording.ts';

  /** The way out, the drill's name, and a pip for each card. */
  const { drill, round }: { drill: Drill; round?: Round | undefined } = $props();
</script>

<div class="bar one-row">
  <Button icon={ArrowLeft} label={t('Back to Practice')} onclick={() => navigate(housePath('/practice'))} />
  <h1>{DRILL_WORDING[drill].title}</h1>
  {#if round?.dealt.length}
    <span
      class="pips"
      role="img"
      aria-label={t('{answered} of {total} cards answered', {
        answered: round.grades.length,
        total: round.dealt.length,
      })}
    >
      {#each round.dealt as { id }, place (id)}
        {const grade = $derived(round.grades[place])}
        <i class={[grade, { now: place === round.place }]}>
          {#if grade === 'right'}
            <Check size="75%" strokeWidth={4} />
          {:else if grade}
            <RotateCcw size="65%" strokeWidth={3.5} />
          {/if}
        </i>
      {/each}
    </span>
  {/if}
</div>

<style>
  .bar {
    width: min(100%, 34rem);
    margin: 0 auto;
  }
  div.bar h1 {
    flex: 1;
    font-size: clamp(1rem, 4.6vw, 1.4rem);
  }
  .pips {
    display: flex;
    gap: 0.15rem;
  }
  i {
    display: grid;
    place-items: center;
    width: clamp(1rem, 5vw, 1.4rem);
    aspect-ratio: 1;
    border: 2px solid var(--line-strong);
    border-radius: 30%;
    background: var(--paper);
  }
  .now {
    border-color: var(--ink);
  }
  .right {
    border-color: var(--good);
    background: var(--good);
    color: var(--paper);
  }
</style>
