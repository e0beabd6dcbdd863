<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { scoreToBeat, type ScrabbleClient } from '../common/client.ts';

  /** How a lone player's final score stands against their best. */
  const { client }: { client: ScrabbleClient } = $props();
  const target = $derived(scoreToBeat(client));
  const [score = 0] = $derived(client.game.scores);
  const title = $derived(target?.assisted ? 'best assisted score' : 'best score');
</script>

{#if target && client.game.resigned.length === 0}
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
