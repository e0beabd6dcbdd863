<script lang="ts">
  import type { HouseView, LobbyView, TableView } from '../../shared/protocol/views.ts';
  import ShrinkToFit from '../ending/ShrinkToFit.svelte';
  import JoinCode from '../frame/JoinCode.svelte';
  import JoinHelp, { joinTimeout } from '../frame/JoinHelp.svelte';
  import Logo from '../frame/Logo.svelte';
  import { plural, rich, t } from '../locale/messages.ts';
  import Sentence from '../locale/Sentence.svelte';
  import { useGamesOnDisplay } from '../table/game-page.ts';
  import { peopleHere } from '../table/seats.ts';
  import Tonight from '../table/Tonight.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { playSound } from '../ui/sounds.ts';
  import HouseName from './HouseName.svelte';

  const { house, lobby, table }: { house: HouseView; lobby: LobbyView; table: TableView | null } = $props();
  const games = useGamesOnDisplay();
  const seats = $derived(table?.seats ?? []);
  const online = $derived(lobby.people.filter((person) => person.online));
  // Keyed by device, so that sitting down moves a face and does not make it arrive again.
  const everyone = $derived([
    ...seats.map((seat, index) => {
      const isFirstOnDevice = seats.findIndex(({ device }) => device === seat.device) === index;
      return { key: isFirstOnDevice ? seat.device : `seat ${index}`, who: seat, isSeated: true };
    }),
    ...peopleHere(online, seats)
      .filter(({ id }) => !seats.some(({ device }) => device === id))
      .map((person) => ({ key: person.id, who: person, isSeated: false })),
  ]);
  const MOST_SHOWN = 18;

  const hasRoom = $derived(!table || seats.length < table.mostSeats);
  const nobodyCame = joinTimeout(() => (house.invitation && hasRoom ? everyone.length : undefined));

  /** The room that a face and its name take, in widths of the face. */
  const PLACE = { width: 1.55, height: 1.6 };
  let width = $state(0);
  let height = $state(0);
  const faceSize = $derived.by(() => {
    const count = Math.max(Math.min(everyone.length, MOST_SHOWN), 1);
    const sizeIn = (rows: number): number =>
      Math.min(width / Math.ceil(count / rows) / PLACE.width, height / rows / PLACE.height);
    return Math.max(sizeIn(1), sizeIn(2), sizeIn(3));
  });

  onChange(
    () => everyone.length,
    (now, before) => now > before && playSound('arrival'),
  );
</script>

<div class="screen">
  <header class="full-width"><HouseName name={house.name} /></header>
  <div class="card join">
    {#if house.invitation}
      <ShrinkToFit><div class="join-code"><JoinCode invitation={house.invitation} /></div></ShrinkToFit>
    {:else}
      {#snippet invite()}<strong>{t('Invite')}</strong>{/snippet}
      <p><Sentence parts={rich('To let phones join, choose {invite} on the computer.', { invite })} /></p>
    {/if}
  </div>
  <div class="side">
    <section class="felt" aria-label={t('Who is here')}>
      <h2>{table ? t('Sitting down to {game}', { game: games[table.kind].title }) : t('Who is here')}</h2>
      <ul style:font-size="min({faceSize}px, 7.5em)" bind:clientWidth={width} bind:clientHeight={height}>
        {#each everyone.slice(0, MOST_SHOWN) as { key, who, isSeated } (key)}
          <li class={{ standing: table && !isSeated }}>
            <Avatar {...who} size="1em" />
            <span class="clip">{who.name}</span>
          </li>
        {:else}
          <li class="nobody">{house.invitation ? t('Scan the code to be the first!') : t('Nobody yet.')}</li>
        {/each}
      </ul>
      {#if everyone.length > MOST_SHOWN}
        <p>{plural(everyone.length - MOST_SHOWN, 'And {count} more', 'And {count} more')}</p>
      {/if}
    </section>
    {#if nobodyCame.current}<JoinHelp guestGotIn={online.some(({ owner }) => !owner)} />{/if}
    {#if house.tonight?.some(({ wins }) => wins > 0)}
      <div class="card tally"><Tonight tally={house.tonight} limit={5} /></div>
    {:else if !nobodyCame.current}
      <p class="logo"><Logo /></p>
    {/if}
  </div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: 5.4em minmax(0, 1fr) / 18em minmax(0, 1fr);
    gap: 1em 1.2em;
    height: 100%;
  }
  .card,
  .felt {
    border-radius: 0.9em;
    overflow: hidden;
  }
  .join {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    padding: 0.6em;
    font-size: 1.12em;
    text-align: center;
  }
  .join-code {
    align-self: center;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    min-width: 0;
    min-height: 0;
  }
  .felt {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.7em 1em;
    border: 0.3em solid var(--frame);
    background: var(--felt);
    color: var(--on-felt);
    text-align: center;
  }
  h2 {
    color: var(--marker);
    font-size: 1.6em;
    font-weight: 900;
  }
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: center;
    gap: 0.1em 0.08em;
    min-height: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 1.45em;
    animation: arrive 0.6s cubic-bezier(0.3, 1.6, 0.5, 1);
    transition: transform 0.3s var(--settle);
  }
  li > :global(img) {
    box-shadow:
      0 0 0 0.04em var(--on-felt),
      0 0.08em 0.1em #0008;
  }
  li span {
    max-width: 100%;
    margin-top: 0.2em;
    font-size: max(0.225em, 2.7vmin);
    font-weight: 900;
  }
  .standing {
    transform: scale(0.75);
  }
  .standing > :global(img) {
    box-shadow: none;
    opacity: 0.7;
  }
  .nobody {
    width: auto;
    font-size: 5vmin;
    font-weight: 800;
  }
  .tally {
    flex: none;
    padding: 0.5em;
    font-size: 1.15em;
  }
  .logo {
    font-size: 1.4em;
    text-align: center;
  }
  @keyframes arrive {
    from {
      transform: translateY(-0.4em) scale(0) rotate(-30deg);
    }
  }
  @media (orientation: portrait) {
    .screen {
      grid-template: 5.4em 16em minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
