<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import type { Setup } from '../../../shared/scrabble/model.ts';
  import { t } from '../../locale/messages.ts';
  import { handicapSentences } from './handicap.ts';

  /** How a game differs from a standard one, if it does. It scales with the font size. */
  const { setup, seats }: { setup: Setup; seats: readonly { readonly name: string }[] } = $props();
  const sentences = $derived([
    ...(setup.short ? [t('A short game, with half the tiles.')] : []),
    ...setup.seats.flatMap((rules, seat) => handicapSentences(seats[seat]?.name ?? '', rules)),
  ]);
</script>

{#if sentences.length > 0}
  <p><Scale size="1.3em" aria-hidden="true" /><span>{sentences.join(' ')}</span></p>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    justify-content: center;
    align-items: center;
    gap: 0.5em;
    font-size: 0.9em;
    font-weight: 700;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
