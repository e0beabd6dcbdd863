<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';

  const { days }: { days: number } = $props();
</script>

<strong class="one-row" role="img" aria-label="{days}-day streak">
  <Flame size="1.1em" fill={days > 0 ? 'var(--banana)' : 'none'} />{days}
</strong>

<style>
  strong {
    flex: none;
    gap: 0;
    color: var(--accent-ink);
    font-size: 2rem;
    font-weight: 900;
  }
</style>
