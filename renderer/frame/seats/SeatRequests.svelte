<script lang="ts">
  import type { ClaimView } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { goToTable } from '../../link/route.svelte.ts';
  import { useGamesOnDisplay } from '../../table/game-page.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';

  /** What this device is asked about a seat, on whatever screen it is. */
  const host = useHost();
  const games = useGamesOnDisplay();
  const house = $derived(host.view?.house);

  function question({ device, seatName, yours, level }: ClaimView): string {
    if (level !== undefined) {
      return yours
        ? `The table is waiting for you, ${seatName}. May a computer play for you?`
        : `May a computer play for ${seatName}?`;
    }
    if (device === house?.you.id) return `Move ${seatName}’s seat to this device? It will show their tiles.`;
    return yours
      ? `Someone on another device says they are ${seatName}. Give them your seat, and your tiles?`
      : `Someone on another device says they are ${seatName}. Give them that seat?`;
  }

  function answer({ table, device }: ClaimView, agree: boolean): void {
    void host.send({ type: 'answer-claim', table, device, agree }, ['no-such-claim']);
  }

  function comeBack(claim: ClaimView): void {
    const { table } = claim;
    answer(claim, false);
    goToTable(table);
  }
</script>

{#each house?.claims.slice(0, 1) ?? [] as claim (claim.device)}
  <Banner label="A request for a seat">
    {question(claim)}
    {#snippet actions()}
      {#if claim.level !== undefined && claim.yours}
        <Button onclick={() => answer(claim, true)}>Let it play</Button>
        <Button look="primary" onclick={() => comeBack(claim)}>I’m coming back</Button>
      {:else}
        <Button onclick={() => answer(claim, false)}>No</Button>
        <Button look="primary" onclick={() => answer(claim, true)}>
          {claim.level === undefined ? 'Give the seat' : 'Let it play'}
        </Button>
      {/if}
    {/snippet}
  </Banner>
{/each}
{#if house?.wantedAt}
  {const { table, kind } = $derived(house.wantedAt)}
  <Banner label="A question at your table">
    Your game of {games[kind].title} is waiting for your answer.
    {#snippet actions()}<Button look="primary" onclick={() => goToTable(table)}>Go to the game</Button>{/snippet}
  </Banner>
{/if}
