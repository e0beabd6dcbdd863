<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Timer from '@lucide/svelte/icons/timer';
  import Users from '@lucide/svelte/icons/users';
  import Wifi from '@lucide/svelte/icons/wifi';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import type { Snippet } from 'svelte';
  import { robotAt } from '../../shared/protocol/characters.ts';
  import type { HouseView, LobbyView } from '../../shared/protocol/views.ts';
  import Tile from '../board/Tile.svelte';
  import AddPlayer from '../frame/AddPlayer.svelte';
  import Invite from '../frame/Invite.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { housePath, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { digitalGames, useGames, usualLevel, type GamePage } from '../table/game-page.ts';
  import { openTable } from '../table/open-table.ts';
  import { peopleHere } from '../table/seats.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Faces from '../ui/Faces.svelte';
  import { listed } from '../ui/format.ts';

  /** The three ways to use Tilehouse, each with what it can start. */
  const { house, lobby }: { house: HouseView; lobby: LobbyView } = $props();
  const host = useHost();
  const games = useGames();
  const digital = digitalGames(games);
  const others = $derived(peopleHere(lobby.people, [house.you]));
  let sharing = $state<GamePage>();

  function playComputer({ kind, gentleOptions }: GamePage, computer: string): void {
    const isNewcomer = lobby.lastGames?.every((last) => last.kind !== kind);
    void openTable(host, { kind, computer, options: isNewcomer ? gentleOptions : undefined });
  }

  async function shareDevice({ kind }: GamePage, name: string): Promise<void> {
    sharing = undefined;
    const table = await openTable(host, { kind, computer: null });
    if (table !== undefined) void host.send({ type: 'sit', table, name });
  }
</script>

{#snippet door(look: string, Icon: LucideIcon, title: string, line: string, children: Snippet)}
  <section class={['door', look]} aria-label={title}>
    <header>
      <Icon size={30} />
      <h3>{title}</h3>
      <p class="small">{line}</p>
    </header>
    {@render children()}
  </section>
{/snippet}

{#snippet way(Icon: LucideIcon, title: string, onclick: () => unknown)}
  <button class="sinks" {onclick}><span class="icon centred"><Icon size="58%" /></span>{title}</button>
{/snippet}

{#snippet together()}
  <div class="ways games">
    {#each digital as { kind, title, thumbnail, cloth } (kind)}
      <button
        class="sinks"
        aria-label={t('New game of {title}', { title })}
        onclick={() => void openTable(host, { kind })}
      >
        <span class={['thumbnail', cloth]} aria-hidden="true">
          {#each thumbnail.tiles.slice(0, 12) as face, index (index)}
            {#if face === '.'}<i style:background={thumbnail.squareColour?.(index)}></i>{:else}<Tile {face} />{/if}
          {/each}
        </span>
        {title}
      </button>
    {/each}
  </div>
  <div class="stack invite">
    {#if others.length > 0}
      <p class="one-row small">
        <Faces people={others} />
        {t('Also at {house}: {others}.', { house: house.name, others: listed(others.map(({ name }) => name)) })}
      </p>
    {/if}
    <Invite {house} people={lobby.people} />
  </div>
{/snippet}

{#snippet here()}
  <div class="ways pairs">
    {#each digital.slice(0, 1) as page (page.kind)}
      {const computer = $derived(usualLevel(page, lobby))}
      <button class="sinks" onclick={() => playComputer(page, computer)}>
        <Avatar name={robotAt(computer)} {computer} size="var(--icon)" />{t('Play the computer')}
      </button>
      {@render way(Users, t('Pass and play'), () => (sharing = page))}
    {/each}
    {#each digital as { kind, solo } (kind)}
      {#if solo}
        {@render way(solo.icon, solo.title, () => openTable(host, { kind, options: solo.options, computer: null }))}
      {/if}
    {/each}
    {@render way(Dumbbell, t('Practice'), () => navigate(housePath('/practice')))}
  </div>
{/snippet}

{#snippet beside()}
  <div class="ways pairs">
    {#each Object.values(games).filter((page) => page.isTableside) as { kind, title, icon } (kind)}
      {@render way(icon, title, () => openTable(host, { kind }))}
    {/each}
    {@render way(Timer, t('Game clock'), () => navigate(housePath('/clock')))}
    {@render way(Gavel, t('Word judge'), () => navigate(housePath('/judge')))}
  </div>
{/snippet}

<div>
  <h2>{t('New game')}</h2>
  <div class="doors">
    {@render door('together', Wifi, t('Play together'), t('A phone each, and the TV too.'), together)}
    {@render door('here', Smartphone, t('On this device'), t('By yourself, or handed round.'), here)}
    {@render door('beside', Grid, t('Beside a real board'), t('Your tiles, our sums and clock.'), beside)}
  </div>
</div>

{#if sharing}
  {const page = $derived(sharing)}
  <AddPlayer
    people={lobby.household.filter(({ name }) => name !== house.you.name)}
    onname={(name) => void shareDevice(page, name)}
    onclose={() => (sharing = undefined)}
  />
{/if}

<style>
  .doors {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    margin-top: 0.4rem;
  }
  .door {
    --icon: 2.75rem;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.7rem 0.7rem 0.85rem;
    border-radius: 1.75rem 1.75rem var(--radius) var(--radius);
    background: linear-gradient(#ffffff1a, #0000 9rem) var(--paint);
    box-shadow:
      inset 0 0 0 3px #0003,
      var(--shadow);
  }
  .together {
    --paint: #1f5049;
  }
  .here {
    --paint: #28507a;
  }
  .beside {
    --paint: #7a3324;
  }
  header {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 0.7rem;
    padding: 0 0.5rem;
    color: #fff;
  }
  header :global(svg) {
    grid-row: span 2;
    color: var(--marker);
  }
  h3 {
    font-size: 1.25rem;
  }
  .ways {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem 0.5rem;
  }
  .pairs {
    --icon: min(2.75rem, 10.5vw);
    grid-template-rows: 1fr 1fr;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.55rem 0.3rem;
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 3px 0 #0005;
    font-size: clamp(0.8rem, 4vw, 1rem);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  button:hover {
    background: var(--accent-wash);
  }
  .games button {
    flex-direction: column;
    font-size: clamp(1rem, 4.6vw, 1.15rem);
  }
  .pairs button {
    text-align: left;
  }
  .icon {
    flex: none;
    width: var(--icon);
    height: var(--icon);
    border-radius: 50%;
    background: var(--paint);
    color: #fff;
  }
  .invite {
    gap: 0.3rem;
    padding: 0.4rem 0.3rem 0.5rem;
    border-radius: 12px;
    background: var(--paper-sunk);
  }
  .thumbnail {
    display: grid;
    grid: repeat(3, 1em) / repeat(4, 1em);
    padding: 0.25em;
    border-radius: 0.35em;
    background: var(--felt);
    font-size: min(7vw, 1.9rem);
  }
  i {
    margin: 0.04em;
    border-radius: 0.12em;
  }
  @media (min-width: 48rem) {
    .doors {
      grid-template-columns: minmax(0, 1.4fr) repeat(2, minmax(0, 1fr));
      gap: 1rem;
    }
    .door {
      padding: 1.25rem 0.9rem 1rem;
      border-radius: 50% 50% var(--radius) var(--radius) / 6rem 6rem var(--radius) var(--radius);
    }
    header {
      grid-template-columns: 1fr;
      justify-items: center;
      padding: 0 0 0.3rem;
      text-align: center;
    }
    h3 {
      font-size: min(1.25rem, 2.1vw);
    }
    .ways {
      flex: 1;
    }
    .pairs {
      grid-template-rows: none;
      grid-auto-flow: row;
      grid-auto-rows: 1fr;
    }
    .games button {
      justify-content: center;
      font-size: min(1.15rem, 2vw);
    }
    .pairs button {
      gap: 0.7rem;
      padding: 0.4rem 0.7rem;
      font-size: min(1.05rem, 1.8vw);
    }
    .thumbnail {
      font-size: min(3vw, 2rem);
    }
  }
</style>
