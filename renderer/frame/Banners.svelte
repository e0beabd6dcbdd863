<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClaimView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** The house's warnings and questions, over any screen, with the screen's own beneath. */
  const { children }: { children?: Snippet } = $props();
  const host = useHost();
  const house = $derived(host.view?.house);

  $effect(() => {
    dialogs.banners = all;
    return () => dialogs.banners === all && (dialogs.banners = undefined);
  });

  function answer({ table, device }: ClaimView, agree: boolean): void {
    void host.send({ type: 'answer-claim', table, device, agree }, ['no-such-claim']);
  }
</script>

{#snippet all()}
  {#if !host.online}
    <div class="late">
      <Banner label="Connection">Reconnecting… Your seat and your moves are safe.</Banner>
    </div>
  {:else if house?.cannotSave}
    <Banner label="Cannot save">
      The host cannot save ({house.cannotSave}). Play waits, with the clocks stopped, until it can.
    </Banner>
  {/if}
  {#each house?.claims.slice(0, 1) ?? [] as claim (claim.device)}
    <Banner label="A request for a seat">
      {#if claim.device === house?.you.id}
        Move {claim.seatName}’s seat to this device? It will show their tiles.
      {:else}
        Someone on another device says they are {claim.seatName}. Give them that seat?
      {/if}
      {#snippet actions()}
        <Button onclick={() => answer(claim, false)}>No</Button>
        <Button look="primary" onclick={() => answer(claim, true)}>Give the seat</Button>
      {/snippet}
    </Banner>
  {/each}
  {#each house?.offers?.slice(-1) ?? [] as offer (offer.table.id)}
    <Lazy module={import('./SeatOffer.svelte')}>
      {#snippet children(SeatOffer)}<SeatOffer {...offer} />{/snippet}
    </Lazy>
  {/each}
  {@render children?.()}
{/snippet}

{#if dialogs.open.length === 0}<div class="banners" aria-live="polite">{@render all()}</div>{/if}

<style>
  .banners {
    position: fixed;
    inset: 0.5rem 0.5rem auto;
    z-index: 8;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    pointer-events: none;
  }
  /* A moment without Wi-Fi is not worth a warning. */
  .late {
    animation: appear 0.2s 0.8s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
