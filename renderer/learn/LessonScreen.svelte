<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../shared/base/lists.ts';
  import type { Coaching } from './lesson.ts';

  /** A strip above a game's screen, which makes room for it. */
  const { coaching, steps, children }: { coaching: Coaching; steps: number; children: Snippet } = $props();
  const { step, title, text } = $derived(coaching);
  let height = $state(0);
</script>

<aside aria-label="Lesson" bind:offsetHeight={height}>
  <div role="status" aria-label="Coach">
    <p class="title">
      <strong>{title}</strong>
      <span class="steps" role="img" aria-label={step > steps ? 'The lesson is over' : `Step ${step} of ${steps}`}>
        {#each range(steps) as index (index)}<span class={{ reached: index < step }}></span>{/each}
      </span>
    </p>
    <p class="text">{text}</p>
  </div>
</aside>
<div style:--above="{height}px">{@render children()}</div>

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 3;
    padding: max(0.35rem, env(safe-area-inset-top)) 0.75rem 0.35rem;
    background: var(--paper);
    box-shadow:
      0 2px 0 var(--accent),
      var(--shadow);
    font-size: clamp(0.85rem, min(3.9vw, 2.2vh), 1.5rem);
  }
  aside > div {
    max-width: 62em;
    margin: auto;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75em;
    color: var(--accent-ink);
    font-size: 1.15em;
  }
  .steps {
    display: flex;
    gap: 0.3em;
  }
  .steps span {
    width: 0.65em;
    height: 0.65em;
    border: 2px solid;
    border-radius: 50%;
  }
  .reached {
    background: currentColor;
  }
  /* Room for the longest, so that the board stays put from step to step. */
  .text {
    min-height: calc(var(--lines, 1) * 1.25em);
    line-height: 1.25;
  }
  @media (max-width: 1100px) {
    .text {
      --lines: 2;
    }
  }
  @media (max-width: 440px) {
    .text {
      --lines: 3;
    }
  }
</style>
