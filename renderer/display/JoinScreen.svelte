<script lang="ts">
  import { SEAT_COLOURS } from '../../shared/protocol/limits.ts';
  import type { HouseView, LobbyView, TableView } from '../../shared/protocol/views.ts';
  import JoinCode from '../frame/JoinCode.svelte';
  import JoinHelp, { joinTimeout } from '../frame/JoinHelp.svelte';
  import Logo from '../frame/Logo.svelte';
  import { useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';

  const { house, lobby, table }: { house: HouseView; lobby: LobbyView; table: TableView | null } = $props();
  const games = useGames();
  const seats = $derived(table?.seats ?? []);
  const unseated = $derived(
    lobby.people.filter(({ id, online }) => online && !seats.some(({ device }) => device === id)),
  );
  const nobodyCame = joinTimeout(() => (house.invitation ? seats.length + unseated.length : undefined));

  /** Slate for somebody who is not in the game, or whom the house has no colour for until they sit down. */
  function colourOf(name: string): number {
    const person = table ? undefined : lobby.household.find((known) => known.name === name);
    return person?.colour ?? SEAT_COLOURS - 1;
  }
</script>

<div class="screen">
  <h1 class="one-row full-width"><Logo /> <span class="clip soft">{house.name}</span></h1>
  <div class="card join">
    {#if house.invitation}
      <JoinCode invitation={house.invitation} />
    {:else}
      <p>To let phones join, choose <strong>Invite</strong> on the computer.</p>
    {/if}
  </div>
  <div class="side">
    <section class="card" aria-label="Who is here">
      <h2>{table ? `Sitting down to ${games[table.kind].title}` : 'Who is here'}</h2>
      <ul>
        {#each seats as { name, colour, computer }, seat (seat)}
          <li><Avatar {name} {colour} {computer} /><span class="clip">{name}</span></li>
        {/each}
        {#each unseated as { id, name } (id)}
          <li class={{ unseated: table }}>
            <Avatar {name} colour={colourOf(name)} /><span class="clip">{name}</span>
          </li>
        {:else}
          {#if !table}<li class="soft">Nobody yet.</li>{/if}
        {/each}
      </ul>
    </section>
    {#if nobodyCame.current}<JoinHelp />{/if}
  </div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 1fr 1fr;
    gap: 0.8em 1em;
    height: 100%;
  }
  h1 {
    justify-content: space-between;
    gap: 1em;
    font-size: 2em;
  }
  .card {
    padding: 0.9em;
    border-radius: 0.8em;
    overflow: hidden;
  }
  .join {
    display: grid;
    place-content: center;
    font-size: 1.2em;
    text-align: center;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    min-width: 0;
    min-height: 0;
  }
  section {
    flex: 1;
  }
  h2 {
    margin-bottom: 0.5em;
    font-size: 1.4em;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
    font-size: 1.3em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    font-weight: 800;
    animation: arrive 0.4s var(--settle);
  }
  .unseated {
    color: var(--ink-soft);
    font-weight: 600;
  }
  @keyframes arrive {
    from {
      transform: scale(0.6);
    }
  }
  @media (orientation: portrait) {
    .screen {
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
