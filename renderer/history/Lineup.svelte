<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { formatPoints } from '../ui/format.ts';

  /** Who played, with their scores. */
  const { game }: { game: GameListing } = $props();
</script>

<span class="row small lineup">
  {#each game.seats as player, seat (seat)}
    {const { name, score, rank } = $derived(player)}
    <span class="one-row player">
      <Avatar {...player} />
      <span class="clip">{name}</span>
      {#if score !== null}<strong>{formatPoints(score)}</strong>{/if}
      {#if rank === 1 && game.company === 'rivals'}<Crown size="1.1em" />{/if}
    </span>
  {/each}
</span>

<style>
  .lineup {
    gap: 0.25rem 0.9rem;
  }
  .player {
    gap: 0.3rem;
    max-width: min(100%, 14rem);
  }
  .player > :global(svg) {
    color: var(--accent-ink);
  }
</style>
