<script lang="ts">
  import ShoppingBag from '@lucide/svelte/icons/shopping-bag';
  import type { Snippet } from 'svelte';
  import type { Score } from '../../shared/scrabble/score.ts';
  import { arithmetic } from './narration.ts';

  interface Props {
    headline: string;
    news: string;
    /** The live score of the tiles being tried, or what is wrong with them. */
    draft: Score | string | undefined;
    bagSize: number;
    onnotebook: () => void;
    children?: Snippet;
  }

  const { headline, news, draft, bagSize, onnotebook, children }: Props = $props();
</script>

<div class="status">
  <div class="words" role="status" aria-label="State of play">
    <h1 class="clip">{headline}</h1>
    <p>
      {#if typeof draft === 'object'}
        {#each draft.words as word, index (index)}
          <span class="sum">
            <strong>{word.faces.join('')} {word.score}</strong>
            <span class={['working', { alone: draft.words.length === 1 }]}>= {arithmetic(word)}</span>
          </span>
        {/each}
        {#if draft.bonus > 0}<span class="sum"><strong>All seven {draft.bonus}</strong></span>{/if}
      {:else}
        {draft ?? news}
      {/if}
    </p>
  </div>
  {@render children?.()}
  <button class="bag" aria-label="{bagSize} in the bag. Show moves and unseen tiles" onclick={onnotebook}>
    <strong><ShoppingBag size={15} /> {bagSize}</strong> in bag
  </button>
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.25rem;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 1.1em;
    font-weight: 900;
  }
  /* A fixed height, so that the board never shifts under a finger. */
  p {
    height: calc(var(--status-lines, 2) * 1.15em);
    overflow: hidden;
    font-size: 0.85em;
    line-height: 1.15;
  }
  .sum {
    margin-right: 0.6em;
  }
  .sum > * {
    white-space: nowrap;
  }
  .bag {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 3.1rem;
    min-height: var(--target);
    border-radius: 12px;
    background: color-mix(in srgb, var(--paper) 60%, transparent);
    font-size: 0.72rem;
    line-height: 1.1;
  }
  .bag strong {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    font-size: 1.05rem;
  }
  @media (max-width: 599px), (max-height: 500px) {
    .working:not(.alone) {
      display: none;
    }
  }
</style>
