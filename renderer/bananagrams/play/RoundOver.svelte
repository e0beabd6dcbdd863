<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Rounds from '../results/Rounds.svelte';
  import type { LocalPlayer } from './player.svelte.ts';

  /** Between the rounds of Solitaire. It stands where the hand was, so that the grid stays in view. */
  const { client, player }: { client: TableClient<Bananagrams>; player: LocalPlayer } = $props();
  const { rounds, rules } = $derived(client.game);
  const numbers = $derived({ round: rounds.length, rounds: rules.rounds });
</script>

<section class="stack" aria-label={t('Between rounds')}>
  <div class="row">
    <h2>
      {rounds.at(-1)?.finished
        ? t('Bananas! Round {round} of {rounds} done', numbers)
        : t('Round {round} of {rounds} given up', numbers)}
    </h2>
    {#if player.seat !== undefined}
      <Button look="primary" onclick={() => player.send({ type: 'next-round' })}>{t('Next round')}</Button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="times" role="group" aria-label={t('Times')} tabindex="0" data-scrolls><Rounds {client} /></div>
</section>

<style>
  section {
    gap: 0.4rem;
    max-width: 44rem;
    margin: auto;
  }
  .row {
    justify-content: space-between;
  }
  h2 {
    flex: 1 1 8rem;
    font-size: clamp(1rem, 4.3vmin, 1.4rem);
  }
  .times {
    max-height: 28dvh;
    overflow-y: auto;
    border-radius: var(--radius);
    font-size: 0.85rem;
    touch-action: pan-y;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .times {
      max-height: calc(100dvh - 8rem);
    }
  }
</style>
