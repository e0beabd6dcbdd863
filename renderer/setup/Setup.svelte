<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { TableView } from '../../shared/protocol/views.ts';
  import Headline from '../frame/Headline.svelte';
  import Invite from '../frame/Invite.svelte';
  import Page from '../frame/Page.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import OwnClaim from '../table/OwnClaim.svelte';
  import { peopleAt } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import AddSeats from './AddSeats.svelte';
  import Characters from './Characters.svelte';
  import { ChosenOptions } from './chosen-options.ts';
  import RoundTable from './RoundTable.svelte';
  import Rules from './Rules.svelte';
  import StartButton from './StartButton.svelte';

  const { table }: { table: TableView } = $props();
  const host = useHost();
  const games = useGames();
  const chosen = new ChosenOptions(host, () => table);
  const house = $derived(host.view?.house);
  const page = $derived(games[table.kind]);
  let openSeat = $state<number>();
  let fillingSeat = $state(false);

  const people = $derived(peopleAt(table));
  const isSeated = $derived(table.seats.some(({ device }) => device === house?.you.id));
  const canArrange = $derived(page.isTableside || isSeated || house?.you.owner === true);
  // An older house does not say who opened a table.
  const isOpener = $derived(table.opener === undefined ? canArrange : table.opener === house?.you.id);
  const lastComputer = $derived(table.seats.findLastIndex(({ computer }) => computer !== null));

  // Seats go by number, so with one gone the dialog might be somebody else's.
  onChange(
    () => table.seats.length,
    (now, before) => {
      if (now < before) openSeat = undefined;
      // Somebody has come to play, so the game is no longer for one.
      else if (isOpener && page.solo?.isChosen(chosen.of())) void chosen.amend(page.solo.withCompany);
    },
  );

  function stand(seat: number): void {
    if (host.pending('stand').length > 0) return;
    void host.send({ type: 'stand', table: table.id, seat });
    if (people.length === 1 && table.seats[seat]?.computer === null) goHome();
  }

  function leave(): void {
    // A table that nobody else has sat down at is not worth keeping.
    if (people.length === 1 && isSeated) stand(table.seats.findIndex(({ computer }) => computer === null));
    else goHome();
  }

  // Fetched while the players gather, so that the start does not wait on the Wi-Fi.
  $effect(() => void Promise.allSettled([page.loadScreen()]));
</script>

<Page>
  {#snippet heading()}
    <Button icon={ArrowLeft} label={t('Home')} onclick={leave} />
    <Headline text={page.title} />
  {/snippet}
  {#snippet banners()}<OwnClaim {table} />{/snippet}

  <section class="stack" aria-label={t('Players')}>
    <RoundTable
      {table}
      onseat={canArrange ? (seat) => (openSeat = seat) : undefined}
      onremove={isOpener ? stand : undefined}
      onempty={() => (fillingSeat = true)}
    />
    <AddSeats {table} {canArrange} />
    {#if canArrange && lastComputer >= 0}
      <section class="card" aria-label={t('The computer player')}><Characters {table} seat={lastComputer} /></section>
    {/if}
    {#if house && table.seats.length < table.mostSeats}
      <div class="stack invite"><Invite {house} people={host.view?.lobby?.people ?? []} /></div>
    {/if}
  </section>

  <Rules {table} {chosen} {canArrange} />

  <StartButton {table} {chosen} {canArrange} onaddplayer={() => (fillingSeat = true)} />
</Page>

{#if fillingSeat}
  <Dialog title={t('Who sits here?')} onclose={() => (fillingSeat = false)}>
    <AddSeats {table} {canArrange} ondone={() => (fillingSeat = false)} />
  </Dialog>
{/if}
{#if openSeat !== undefined && canArrange}
  {const seat = $derived(openSeat)}
  <Lazy module={import('./SeatDialog.svelte')}>
    {#snippet children(SeatDialog)}
      <SeatDialog {table} {seat} {chosen} onleave={() => stand(seat)} onclose={() => (openSeat = undefined)} />
    {/snippet}
  </Lazy>
{/if}

<style>
  .invite {
    justify-items: center;
  }
</style>
