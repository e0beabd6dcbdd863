<script lang="ts">
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import Avatar from '../../ui/Avatar.svelte';

  const { seats, scores, label }: { seats: readonly SeatSummary[]; scores: readonly number[]; label: string } =
    $props();
</script>

<ul class="row small" aria-label={label}>
  {#each seats as seat, index (index)}
    <li class="one-row"><Avatar {...seat} /><span class="clip">{seat.name}</span><strong>{scores[index]}</strong></li>
  {/each}
</ul>

<style>
  ul {
    justify-content: center;
    column-gap: 1rem;
  }
  li {
    gap: 0.3rem;
    max-width: 100%;
  }
</style>
