<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeCause } from '../../shared/protocol/causes.ts';
  import { looksLike } from '../../shared/protocol/names.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Banner from '../ui/Banner.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import SeatRequests from './seats/SeatRequests.svelte';

  /** The house's warnings and questions, over any screen, with the screen's own beneath. */
  const { children }: { children?: Snippet } = $props();
  const host = useHost();
  const house = $derived(host.view?.house);
  const table = $derived(host.view?.table?.status === 'gathering' ? host.view.table : undefined);
  const kept = $state<(string | undefined)[]>([]);
  /** A seat of this device's that the host has called "Ann 2", beside an Ann. */
  const twin = $derived(
    table?.seats.findIndex(({ name, device }) => {
      const first = /^(.+) \d$/.exec(name)?.[1];
      const isNumbered = first !== undefined && table.seats.some((other) => looksLike(other.name, first));
      return isNumbered && device === house?.you.id && !kept.includes(name);
    }) ?? -1,
  );

  // A game's screen makes room for them.
  let height = $state(0);
  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--banners', `${height}px`);
    return () => style.removeProperty('--banners');
  });

  $effect(() => {
    dialogs.banners = all;
    return () => dialogs.banners === all && (dialogs.banners = undefined);
  });
</script>

{#snippet all()}
  {#if !host.online}
    <div class="late">
      <Banner label={t('Connection')}>{t('Reconnecting… Your seat and your moves are safe.')}</Banner>
    </div>
  {:else if house?.cannotSave}
    <Banner label={t('Cannot save')}>
      {t('The host cannot save ({reason}). Play waits, with the clocks stopped, until it can.', {
        reason: describeCause({ cause: house.cannotSave, causeCode: house.cannotSaveCode }),
      })}
    </Banner>
  {/if}
  <SeatRequests />
  {#each house?.offers?.slice(-1) ?? [] as offer (offer.table.id)}
    <Lazy module={import('./seats/SeatOffer.svelte')}>
      {#snippet children(SeatOffer)}<SeatOffer {...offer} />{/snippet}
    </Lazy>
  {/each}
  {#if table && twin >= 0}
    <Lazy module={import('./seats/SameName.svelte')}>
      {#snippet children(SameName)}
        <SameName {table} seat={twin} onkeep={() => kept.push(table.seats[twin]?.name)} />
      {/snippet}
    </Lazy>
  {/if}
  {@render children?.()}
{/snippet}

{#if dialogs.open.length === 0}
  <div class="banners" aria-live="polite" bind:clientHeight={height}>
    {@render all()}
  </div>
{/if}

<style>
  .banners {
    position: fixed;
    inset: 0.25rem 0.3rem auto;
    z-index: 8;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    pointer-events: none;
  }
  /* Beside the board, which is as wide as the screen is high. */
  @media (orientation: landscape) and (max-height: 500px) and (min-width: 600px) {
    .banners {
      left: 100vh;
    }
  }
  /* A moment without Wi-Fi is not worth a warning. */
  .late {
    animation: reveal 0s 0.8s backwards;
  }
</style>
