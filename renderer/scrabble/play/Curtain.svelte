<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import type { VisibleSeat } from './visible-seat.svelte.ts';

  const { client, visible }: { client: ScrabbleClient; visible: VisibleSeat } = $props();
  const { game, nameOf } = $derived(client);
  const next = $derived(visible.playing.find((seat) => game.toAct.includes(seat)));
  const claimOf = (seat: number): string => t('I’m {name}: show my tiles', { name: nameOf(seat) });
</script>

<section class="row" aria-label={t('Curtain')}>
  {#if next !== undefined}
    <p class="clip">{t('Pass to {name}', { name: nameOf(next) })}</p>
    <Button look="primary" icon={Eye} onclick={() => visible.show(next)}>{claimOf(next)}</Button>
  {:else}
    <p>{t('The tiles are hidden')}</p>
  {/if}
  <div>
    {#each visible.playing.filter((seat) => seat !== next) as seat (seat)}
      <Button label={claimOf(seat)} onclick={() => visible.show(seat)}>
        {t('I’m {name}', { name: nameOf(seat) })}
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    place-content: center;
    gap: 0.4rem 0.75rem;
    height: 100%;
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    background: repeating-linear-gradient(90deg, #0000 0, #0003 0.9rem, #fff1 1.5rem, #0000 2rem), #1e4a45;
    box-shadow: var(--shadow);
  }
  p {
    color: #fff;
    font-weight: 800;
  }
  div {
    display: flex;
    gap: 0.4rem;
    min-width: 0;
  }
  div > :global(button) {
    max-width: clamp(8rem, 18vw, 16rem);
  }
  @media (max-width: 599px), (max-height: 500px) {
    p.clip {
      display: none;
    }
  }
</style>
