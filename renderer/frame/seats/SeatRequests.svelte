<script lang="ts">
  import type { ClaimView } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { goToTable } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { useGamesOnDisplay } from '../../table/game-page.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';

  /** What this device is asked about a seat, on whatever screen it is. */
  const host = useHost();
  const games = useGamesOnDisplay();
  const house = $derived(host.view?.house);

  function question({ device, seatName: name, yours, level }: ClaimView): string {
    if (level !== undefined) {
      return yours
        ? t('The table is waiting for you, {name}. May a computer play for you?', { name })
        : t('May a computer play for {name}?', { name });
    }
    if (device === house?.you.id) return t('Move {name}’s seat to this device? It will show their tiles.', { name });
    return yours
      ? t('Someone on another device says they are {name}. Give them your seat, and your tiles?', { name })
      : t('Someone on another device says they are {name}. Give them that seat?', { name });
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
  <Banner label={t('A request for a seat')}>
    {question(claim)}
    {#snippet actions()}
      {#if claim.level !== undefined && claim.yours}
        <Button onclick={() => answer(claim, true)}>{t('Let it play')}</Button>
        <Button look="primary" onclick={() => comeBack(claim)}>{t('I’m coming back')}</Button>
      {:else}
        <Button onclick={() => answer(claim, false)}>{t('No')}</Button>
        <Button look="primary" onclick={() => answer(claim, true)}>
          {claim.level === undefined ? t('Give the seat') : t('Let it play')}
        </Button>
      {/if}
    {/snippet}
  </Banner>
{/each}
{#if house?.wantedAt}
  {const { table, kind } = $derived(house.wantedAt)}
  <Banner label={t('A question at your table')}>
    {t('Your game of {title} is waiting for your answer.', { title: games[kind].title })}
    {#snippet actions()}<Button look="primary" onclick={() => goToTable(table)}>{t('Go to the game')}</Button>{/snippet}
  </Banner>
{/if}
