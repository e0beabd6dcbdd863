<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { targetOf } from './personal-best.ts';
  import type { Shown } from './shown.ts';

  /** How a lone player's final score stands against their best. */
  const { sitting }: { sitting: Shown } = $props();
  const target = $derived(targetOf(sitting));
  const [score = 0] = $derived(sitting.game.scores);
  const title = $derived(target?.assisted ? 'best assisted score' : 'best score');
</script>

{#if target && sitting.game.resigned.length === 0}
  {#if target.best === undefined || score > target.best}
    <p class="record">
      <Trophy size="1.2em" />
      {target.best === undefined
        ? `The ${title} so far, and the one to beat.`
        : `A new ${title}, up from ${target.best}!`}
    </p>
  {:else}
    <p>{score === target.best ? `That equals the ${title}.` : `The ${title} is still ${target.best}.`}</p>
  {/if}
{/if}

<style>
  .record {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--good);
    font-weight: 800;
  }
</style>
