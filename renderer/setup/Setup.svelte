<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Bot from '@lucide/svelte/icons/bot';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Kind } from '../../shared/games.ts';
  import type { TableView } from '../../shared/protocol/views.ts';
  import GuideDialog from '../frame/guide/GuideDialog.svelte';
  import InviteCard from '../frame/InviteCard.svelte';
  import NameForm from '../frame/NameForm.svelte';
  import Page from '../frame/Page.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { digitalGames, useGames } from '../table/game-page.ts';
  import OwnClaim from '../table/OwnClaim.svelte';
  import SeatClaims from '../table/SeatClaims.svelte';
  import { peopleAt } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { choicesByName } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import { describeRefusal } from '../ui/refusals.ts';
  import SeatRow from './SeatRow.svelte';
  import StartButton from './StartButton.svelte';

  const { table }: { table: TableView } = $props();
  const host = useHost();
  const games = useGames();
  const house = $derived(host.view?.house);
  const page = $derived(games[table.kind]);
  const at = $derived({ table: table.id });
  let showingRules = $state(false);
  let adding = $state(false);

  const mine = $derived(table.seats.filter(({ device }) => device === house?.you.id));
  const people = $derived(peopleAt(table));
  const unseated = $derived(
    host.view?.lobby?.household.filter(({ name }) => !table.seats.some((seat) => seat.name === name)),
  );
  const canArrange = $derived(page.isTableside || mine.length > 0 || house?.you.owner === true);
  const whyNotSit = $derived(
    table.seats.length < table.mostSeats ? undefined : describeRefusal({ code: 'table-full', limit: table.mostSeats }),
  );
  const whyNotStart = $derived.by(() => {
    if (!canArrange) return describeRefusal({ code: 'not-seated' });
    const sharing = new Set(people.map(({ device }) => device)).size < people.length;
    return (
      page.whyNotStart(table) ??
      (sharing && !table.sharesDevice ? describeRefusal({ code: 'one-device-each' }) : undefined)
    );
  });

  /** Changes on their way to the host, shown at once, or a quick second change would undo the first. */
  const unconfirmed = new SvelteMap<string, unknown>();
  // With the game in the key, a change meant for one game is never shown in another's form.
  const keyOf = (seat?: number): string => `${table.kind} ${seat ?? 'table'}`;
  const options = $derived(unconfirmed.get(keyOf()) ?? table.options);

  const wordList = $derived(table.list ?? host.view?.lobby?.usualList ?? '');
  // Tiles with no words are of use only where the players can judge for themselves.
  const wordLists = $derived(
    host.view?.lobby?.lists.filter(({ id, words }) => words !== 0 || page.isTableside || id === wordList),
  );

  /** A seat's options, or with no seat the table's. */
  async function choose(options: unknown, seat?: number): Promise<void> {
    const key = keyOf(seat);
    unconfirmed.set(key, options);
    await host.send(
      seat === undefined ? { type: 'set-options', ...at, options } : { type: 'set-seat-options', ...at, seat, options },
      // The game was changed meanwhile, as the screen now shows.
      ['bad-command'],
    );
    if (unconfirmed.get(key) === options) unconfirmed.delete(key);
  }

  function sit(name: string): void {
    adding = false;
    void host.send({ type: 'sit', ...at, name });
  }

  function stand(seat: number): void {
    // Seats go by number, and the numbers are about to shift.
    if (host.pending('stand').length > 0) return;
    void host.send({ type: 'stand', ...at, seat });
    if (people.length === 1 && table.seats[seat]?.computer === null) goHome();
  }

  function leave(): void {
    // A table that nobody else has sat down at is not worth keeping.
    if (people.length === 1 && mine.length === 1) stand(table.seats.findIndex(({ computer }) => computer === null));
    else goHome();
  }

  // Fetched while the players gather, so that the start does not wait on the Wi-Fi.
  $effect(() => void Promise.allSettled([page.loadScreen()]));
</script>

<Page>
  {#snippet heading()}
    <Button icon={ArrowLeft} label="Home" onclick={leave} />
    <h1>{page.title}</h1>
    <StartButton {table} whyNot={whyNotStart} />
  {/snippet}
  {#snippet banners()}<OwnClaim {table} />{/snippet}

  <div class="stack">
    <section class="card stack" aria-label="Players">
      <h2>Players</h2>
      <ul class="stack">
        {#each table.seats as player, seat (seat)}
          <SeatRow {table} {seat} {player} {canArrange} onremove={() => stand(seat)}>
            <page.SeatOptions
              {options}
              own={unconfirmed.get(keyOf(seat)) ?? player.options}
              seatCount={table.seats.length}
              onchange={(own) => void choose(own, seat)}
            />
          </SeatRow>
        {/each}
      </ul>
      {#if page.isTableside}
        {#if whyNotSit === undefined}
          <NameForm label="Add a player by name" button="Add" people={unseated} repeating onname={sit} />
        {/if}
      {:else if mine.length === 0}
        <Button look="primary" disabledBecause={whyNotSit} onclick={() => sit(house?.you.name ?? '')}>Sit down</Button>
        <details><summary>I am already on the list</summary><SeatClaims {table} /></details>
      {:else if table.sharesDevice}
        <Button icon={UserPlus} disabledBecause={whyNotSit} onclick={() => (adding = true)}>
          Add a player on this device
        </Button>
      {/if}
      {#if canArrange && table.levels.length > 0}
        <Button
          icon={Bot}
          disabledBecause={whyNotSit}
          onclick={() => void host.send({ type: 'seat-computer', ...at, level: page.computers?.usualLevel ?? '' })}
        >
          Add a computer player
        </Button>
      {/if}
      {#if whyNotStart && canArrange}<p class="small soft">{whyNotStart}</p>{/if}
    </section>
    {#if house}<InviteCard {house} people={host.view?.lobby?.people ?? []} />{/if}
  </div>

  <section class="card" aria-label="Rules">
    <fieldset class="stack" disabled={!canArrange}>
      <h2>Rules</h2>
      {#if !page.isTableside}
        <Select
          label="Game"
          value={table.kind}
          choices={digitalGames(games).map(({ kind, title }) => [kind, title] as const)}
          onchange={(kind: Kind) => void host.send({ type: 'set-game', ...at, kind })}
        />
      {/if}
      <page.Options
        seats={table.seats.map((seat) => seat.options)}
        {options}
        names={table.seats.map(({ name }) => name)}
        onchange={(changed) => void choose(changed)}
      />
      <details>
        <summary class="clip">Words: {table.words.name}{table.usesHouseWords ? '' : ', no house words'}</summary>
        <div class="stack">
          <Select
            label="Word list"
            value={wordList}
            choices={choicesByName(wordLists ?? [])}
            onchange={(list) => void host.send({ type: 'set-words', ...at, list })}
          />
          <Select
            label="House words"
            value={table.usesHouseWords}
            choices={[
              [true, 'Count, added and banned'],
              [false, 'Do not count'],
            ]}
            onchange={(houseWords) => void host.send({ type: 'set-words', ...at, houseWords })}
          />
        </div>
      </details>
    </fieldset>
    <Button look="quiet" icon={ScrollText} onclick={() => (showingRules = true)}>Read these rules</Button>
  </section>
</Page>

{#if showingRules}<GuideDialog {table} topic="rules" onclose={() => (showingRules = false)} />{/if}
{#if adding}
  <Dialog title="Add a player" onclose={() => (adding = false)}>
    <p class="soft">You will pass this device between you. A curtain hides each player’s tiles.</p>
    <NameForm label="Their name" button="Add" people={unseated} onname={sit} />
  </Dialog>
{/if}

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
</style>
