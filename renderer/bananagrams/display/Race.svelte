<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { StartedTable } from '../../table/client.svelte.ts';
  import Crown from '../../table/Crown.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Burst, { CALLS } from '../common/Burst.svelte';
  import { watchLead } from '../common/lead.svelte.ts';
  import { onNews } from '../common/news.ts';
  import Silhouette from './Silhouette.svelte';

  /** Every racer's grid as a shape, filling the parent. `small` is for one table among several, and names nobody. */
  const { table, small = false }: { table: StartedTable<Bananagrams>; small?: boolean } = $props();
  const { game, seats, silhouettes = [] } = $derived(table);
  const columns = $derived(
    small ? Math.ceil(Math.sqrt(seats.length)) : seats.length <= 4 ? seats.length : Math.ceil(seats.length / 2),
  );
  const lead = watchLead(() => game);
  const OUT = { rotten: t('Rotten banana'), left: t('Left the game'), removed: t('Removed') };

  const PEEL_SHOWN_MS = 1700;
  const MS_PER_PLAYER = 220;
  let peel = $state.raw<{ readonly seat: Seat } | undefined>();
  onNews(
    () => game,
    (all) => {
      for (const news of all) if (news.type === 'peel') peel = news;
    },
  );
  $effect(() => {
    if (!peel) return;
    const timer = setTimeout(() => (peel = undefined), PEEL_SHOWN_MS);
    return () => clearTimeout(timer);
  });

  /** A peel spreads outwards from whoever called it. */
  function waveAt(seat: Seat): { delay: number; backwards: boolean } | undefined {
    if (!peel) return undefined;
    const across = (seat % columns) - (peel.seat % columns);
    const down = Math.floor(seat / columns) - Math.floor(peel.seat / columns);
    return { delay: Math.hypot(across, down) * MS_PER_PLAYER, backwards: across < 0 };
  }
</script>

<ul
  aria-label={t('Players')}
  class={{ small, crowded: seats.length > 3, 'two-rows': seats.length > 4 && !small }}
  style:--columns={columns}
>
  {#each seats as player, seat (seat)}
    {const { inHand, out } = $derived(itemAt(game.players, seat))}
    <li aria-label={player.name} style:--colour="var(--seat-{player.colour})">
      <div class="who">
        {#if seat === lead.seat}<Crown />{/if}
        <Avatar {...player} size="var(--face, 2.3em)" />
        {#if !small}
          <strong class="clip">{player.name}</strong>
          <span class="clip note">
            {#if out}{OUT[out]}{:else if player.here}<b>{inHand}</b> {t('in hand')}{:else}{t(
                'Away, with {inHand} in hand',
                { inHand },
              )}{/if}
          </span>
        {/if}
      </div>
      <div class="cloth">
        <Silhouette squares={silhouettes[seat] ?? []} wave={waveAt(seat)} />
        {#if peel?.seat === seat && !small}
          {#key peel}<div class="call" style:font-size="{9.2 / CALLS.peel.length}em">
              <Burst word={CALLS.peel} />
            </div>{/key}
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.5em;
    height: 100%;
    font-size: 1.45em;
  }
  .crowded {
    font-size: 1.15em;
  }
  li {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.2em;
    border-radius: 0.7em;
    background: var(--colour);
    box-shadow: var(--shadow);
  }
  .who {
    position: relative;
    display: grid;
    grid-template: 'face name' auto 'face note' auto / auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.45em;
    padding: 0.15em 0.3em 0.35em;
    color: #fff;
  }
  .who > :global(img) {
    grid-area: face;
    box-shadow: 0 0 0 0.08em #fff;
  }
  strong {
    font-size: 1.15em;
    font-weight: 900;
  }
  .note {
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.15;
  }
  b {
    font-size: 1.3em;
    font-weight: 900;
  }
  .cloth {
    position: relative;
    border-radius: 0.5em;
    background: #140c04b0;
    box-shadow: inset 0 0.1em 0.4em #0006;
  }
  .call {
    position: absolute;
    inset: 0.2em 0 auto;
    z-index: 1;
    text-align: center;
  }
  /* The grids need the height, so each name shares a line with its count. */
  .two-rows .who {
    --face: 1.4em;
    grid-template: 'face name note' / auto minmax(3.5em, 1fr) minmax(0, auto);
    column-gap: 0.25em;
    padding: 0 0.2em 0.15em 0.1em;
    font-size: 0.9em;
  }
  ul.small {
    gap: 0.3em;
    font-size: 0.7em;
  }
  .small li {
    grid-template-rows: minmax(0, 1fr);
  }
  .small li:first-child:nth-last-child(3) {
    grid-row: span 2;
  }
  .small .who {
    position: absolute;
    top: 0.3em;
    left: 0.15em;
    z-index: 1;
  }
</style>
