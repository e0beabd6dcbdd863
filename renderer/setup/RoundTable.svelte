<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { range } from '../../shared/base/lists.ts';
  import type { SeatView, TableView } from '../../shared/protocol/views.ts';
  import Tile from '../board/Tile.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t, tc } from '../locale/messages.ts';
  import { levelOf, useGames } from '../table/game-page.ts';
  import { awaitedGuests } from '../table/seats.ts';
  import Avatar from '../ui/Avatar.svelte';

  interface Props {
    table: TableView;
    /** Each is left out for a device that may not. */
    onseat: ((seat: number) => void) | undefined;
    onremove: ((seat: number) => void) | undefined;
    onempty: () => void;
  }

  /** The players' faces round the table, clockwise from the top, then whoever is invited, then empty seats. */
  const { table, onseat, onremove, onempty }: Props = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const invited = $derived(awaitedGuests(table));
  const taken = $derived(table.seats.length + invited.length);
  const places = $derived(Math.min(Math.max(4, taken + 1), Math.max(table.mostSeats, taken)));

  const across = (place: number): number => Math.sin((2 * Math.PI * place) / places);
  const down = (place: number): number => -Math.cos((2 * Math.PI * place) / places);

  function describe({ name, computer, device, here, options }: SeatView): string {
    const handicap = page.describeHandicap?.(options) ?? '';
    if (computer !== null) return `${levelOf(page, computer).title} ${handicap}`.trim();
    if (!page.isTableside && !here) return t('Away');
    if (handicap !== '') return handicap;
    if (Object.values(options ?? {}).some((value) => value !== null)) return t('Own rules');
    const you = host.view?.house.you;
    return device === you?.id && name === you.name ? t('You') : '';
  }
</script>

{#snippet caption(name: string, note: string)}
  <span class="caption"><strong class="clip">{name}</strong> <span class="clip soft">{note}</span></span>
{/snippet}

<div class={['room', { crowded: places > 5 }]}>
  <div class={['cloth centred', page.cloth]} aria-hidden="true">
    <span class="one-row">
      {#each tc('spelt in tiles', 'PLAY') as face, index (index)}<Tile {face} />{/each}
    </span>
  </div>
  <ul>
    {#each table.seats as player, seat (seat)}
      <li class="place" aria-label={player.name} style:--x={across(seat)} style:--y={down(seat)}>
        <button
          class="face"
          aria-label={t('Options for {name}', { name: player.name })}
          disabled={!onseat}
          onclick={() => onseat?.(seat)}
        >
          <Avatar {...player} size="100%" />
        </button>
        {@render caption(player.name, describe(player))}
        {#if onremove}
          <button
            class={['remove centred', { inward: across(seat) > 0.5 }]}
            aria-label={t('Remove {name}', { name: player.name })}
            onclick={({ detail }) => detail < 2 && onremove(seat)}
          >
            <X size={22} strokeWidth={3} />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#each invited as { device, name }, index (device)}
    {const place = $derived(table.seats.length + index)}
    {const guest = $derived(host.view?.lobby?.people.find(({ id }) => id === device))}
    <div class="place" style:--x={across(place)} style:--y={down(place)}>
      <button
        class="face invited"
        aria-label={t('Stop inviting {name}', { name })}
        disabled={!onseat}
        onclick={() => void host.send({ type: 'withdraw-offer', table: table.id, device })}
      >
        <Avatar {...guest} {name} size="100%" />
      </button>
      {@render caption(name, t('Invited'))}
    </div>
  {/each}
  {#each range(places).slice(taken) as place (place)}
    <div class="place" style:--x={across(place)} style:--y={down(place)}>
      <!-- The buttons under the table do the same, so a keyboard and a screen reader are spared these. -->
      <button class="face empty centred" tabindex="-1" aria-hidden="true" onclick={onempty}><Plus /></button>
    </div>
  {/each}
</div>

<style>
  .room {
    --face: clamp(3.4rem, 9vmin, 4.5rem);
    --width: min(6.5rem, 27%);
    position: relative;
    height: clamp(16.5rem, 40vmin, 24rem);
    width: min(30rem, 100%);
    margin: 0.5rem auto 0;
  }
  .crowded {
    --width: min(6.5rem, 24%);
    height: 26rem;
  }
  .cloth {
    position: absolute;
    inset: calc(var(--face) / 2) calc(var(--width) / 2) calc(var(--face) / 2 + 2.2rem);
    border: 0.5rem solid var(--frame);
    border-radius: 50%;
    background: radial-gradient(#ffffff26, #0000 70%) var(--felt);
    box-shadow:
      inset 0 3px 10px #0007,
      0 8px 14px -4px #0008;
    font-size: clamp(1.5rem, 8vmin, 2.75rem);
  }
  .cloth > span {
    gap: 0;
  }
  .cloth :global(.tile:nth-child(odd)) {
    rotate: -7deg;
  }
  .cloth :global(.tile:nth-child(even)) {
    rotate: 5deg;
    translate: 0 0.1em;
  }
  .place {
    position: absolute;
    top: calc((100% - var(--face) - 2.2rem) * (1 + var(--y)) / 2);
    left: calc((100% - var(--width)) * (1 + var(--x)) / 2);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: var(--width);
  }
  .face {
    display: grid;
    width: var(--face);
    height: var(--face);
    border-radius: 50%;
    background: var(--paper);
    box-shadow:
      0 0 0 3px var(--paper),
      0 4px 8px #0007;
    animation: arrive 0.3s var(--settle);
  }
  .face:disabled {
    cursor: default;
  }
  .invited > :global(*) {
    opacity: 0.45;
  }
  .empty,
  .invited {
    border: 2px dashed var(--line-strong);
    background: var(--paper-sunk);
    box-shadow: none;
    color: var(--ink-soft);
  }
  .caption {
    z-index: 1;
    display: grid;
    max-width: 100%;
    margin-top: -0.15rem;
    padding: 0.1rem 0.45rem;
    border-radius: 0.6rem;
    background: var(--paper);
    box-shadow: 0 1px 3px #0006;
    text-align: center;
  }
  .caption .soft {
    font-size: 0.72rem;
    line-height: 1.2;
  }
  .remove {
    position: absolute;
    top: -1.1rem;
    left: calc(50% + var(--face) / 2 - 1.1rem);
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
  }
  .inward {
    right: calc(50% + var(--face) / 2 - 1.1rem);
    left: auto;
  }
  .remove :global(svg) {
    padding: 4px;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 1px 3px #0008;
  }
  @keyframes arrive {
    from {
      transform: scale(0.5);
    }
  }
</style>
