<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { t } from '../locale/messages.ts';
</script>

<!-- Sits askew on a face at the top left of its parent. -->
<span role="img" aria-label={t('In the lead')}><Crown size="1.2em" strokeWidth={2.3} fill="var(--banana)" /></span>

<style>
  span {
    position: absolute;
    top: -0.45em;
    left: -0.25em;
    display: flex;
    color: var(--tile-ink);
    transform: rotate(-26deg);
    animation: drop-in 0.4s var(--settle);
  }
</style>
