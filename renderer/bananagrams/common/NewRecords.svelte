<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '../../locale/messages.ts';

  /** Which of a player's records a round of Solitaire has beaten. */
  const { time, words }: { time: boolean; words: boolean } = $props();
</script>

{#if time}<span><Trophy size="1em" /> {t('Best time')}</span>{/if}
{#if words}<span><Trophy size="1em" /> {t('Fewest words')}</span>{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    margin-right: 0.5em;
    color: var(--good);
    font-weight: 800;
  }
</style>
