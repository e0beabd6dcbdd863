<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Announcement } from '../../../shared/bananagrams/model.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import NextGame from '../../table/NextGame.svelte';
  import Watching from '../../table/Watching.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound, type Sound } from '../../ui/sounds.ts';
  import Counters from '../common/Counters.svelte';
  import { watchLead } from '../common/lead.svelte.ts';
  import { describeAnnouncement, isSerious, onNews } from '../common/news.ts';
  import Results from '../results/Results.svelte';
  import GameMenu from './GameMenu.svelte';
  import Overlays from './Overlays.svelte';
  import { LocalPlayer } from './player.svelte.ts';
  import Players from './Players.svelte';
  import RoundOver from './RoundOver.svelte';
  import Table from './Table.svelte';

  const props: { client: TableClient<Bananagrams>; menu?: Snippet } = $props();
  const client = untrack(() => props.client);
  const player = new LocalPlayer(client);
  const { game, table } = $derived(client);
  const isSolitaire = $derived(game.rules.way === 'solitaire');
  const lead = watchLead(() => game);
  /** Where a device has several seats, none is more its own than another. */
  const me = $derived(client.seats.length === 1 ? client.seats[0] : undefined);
  const host = useHost();
  const isNews = untrack(() => !game.result);

  const SOUNDS: Partial<Record<Announcement['type'], Sound>> = {
    split: 'turn',
    peel: 'peel',
    turn: 'turn',
    bananas: 'turn',
    rotten: 'refusal',
    end: 'fanfare',
  };
  onNews(
    () => game,
    (news) => {
      const sound = news.flatMap(({ type }) => SOUNDS[type] ?? []).at(-1);
      if (sound) playSound(sound);
      else if (news.some(({ type }) => type === 'round-over') && game.rounds.at(-1)?.finished) playSound('fanfare');
      const serious = news.findLast(isSerious);
      const text = serious && !game.result && describeAnnouncement(serious, game, client.nameOf);
      if (text) notify(text);
    },
  );
  onChange(
    () => (game.rules.checking === 'live' ? '' : game.badWords.map(({ text }) => text).join()),
    (words) => words !== '' && playSound('refusal'),
  );

  // People who share a device in Cooperative are shown the hints of whichever of them is acting.
  $effect(() => {
    if (player.seat !== undefined && player.seat !== table.viewer) untrack(() => client.viewAs(player.seat ?? null));
  });

  /** Leaving the tab pauses Solitaire, which stops the stopwatch and hides the tiles. */
  function pauseIfHidden(): void {
    if (document.hidden && isSolitaire && player.seat !== undefined && table.clock.running) client.pause();
  }
</script>

<svelte:document onvisibilitychange={pauseIfHidden} />

{#if game.result}
  <main class="over">
    <Results {client} result={game.result} {isNews} tally={host.view?.house.tonight}>
      {#if isSolitaire && client.seats.length > 0 && table.next === null}
        {const dealCode = $derived(game.rounds[0]?.dealCode ?? null)}
        <Button onclick={() => void client.rematch({ options: { ...table.options, dealCode } })}>
          {t('Same deal again')}
        </Button>
      {/if}
      <NextGame
        {client}
        options={{ ...table.options, dealCode: null }}
        again={isSolitaire ? t('New deal') : undefined}
      />
    </Results>
  </main>
  <Notice />
{:else}
  <main class="tabletop grid-screen banana">
    <h1 class="sr-only">Bananagrams</h1>
    <div class="top">
      <Counters {client} />
      <div class="grow">
        {#if !isSolitaire && game.layout}<Players {game} seats={table.seats} {me} leader={lead.seat} />{/if}
      </div>
      {#if props.menu}{@render props.menu()}{:else}<GameMenu {client} {player} />{/if}
    </div>
    {#if game.layout}
      {#key game.rounds.length}
        <Table {client} {player}>
          {#snippet children(camera, onfind)}
            <Overlays {client} {player} leader={lead.seat} {camera} {onfind} />
          {/snippet}
        </Table>
      {/key}
    {:else}
      <div class="spectating">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="lanes" role="group" aria-label={t('The race')} tabindex="0">
          <Players {game} seats={table.seats} {me} leader={lead.seat} lanes />
        </div>
        <Overlays {client} {player} leader={lead.seat} />
      </div>
    {/if}
    {#if game.phase === 'between-rounds'}
      <div class="foot"><RoundOver {client} {player} /></div>
    {:else if client.seats.length === 0}
      <div class="foot"><Watching {table} /></div>
    {:else if player.seat === undefined}
      <p class="foot card out">{t('You are out of this game. Stay to see how it ends.')}</p>
    {/if}
  </main>
{/if}

<style>
  .over {
    max-width: 80rem;
    margin: auto;
    padding: clamp(0.75rem, 3vmin, 2rem);
  }
  .top {
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.3rem;
  }
  .spectating {
    position: relative;
    grid-area: table;
    border-radius: var(--radius);
    background: var(--felt);
    box-shadow: 0 0 0 3px var(--frame);
  }
  .lanes {
    max-width: 44rem;
    height: 100%;
    margin: auto;
    padding: 4rem 0.75rem 0.75rem;
    overflow-y: auto;
    font-size: clamp(1rem, 2.5vmin, 1.4rem);
  }
  .foot {
    grid-area: hand-start / 1 / tools-end / -1;
  }
  .out {
    padding: 0.75rem;
    text-align: center;
  }
  @media (min-width: 1100px) {
    .top {
      gap: 0.75rem;
      font-size: 1.25rem;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .foot {
      grid-area: hand-start / 2 / tools-end / -1;
      align-self: end;
    }
  }
</style>
