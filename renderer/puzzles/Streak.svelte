<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { plural } from '../locale/messages.ts';

  const { days, size = '2rem' }: { days: number; size?: string } = $props();
</script>

<strong
  class="one-row"
  role="img"
  aria-label={plural(days, '{count}-day streak', '{count}-day streak')}
  style:font-size={size}
>
  <Flame size="1.1em" fill={days > 0 ? 'var(--banana)' : 'none'} />{days}
</strong>

<style>
  strong {
    flex: none;
    gap: 0;
    color: var(--accent-ink);
    font-weight: 900;
  }
</style>
