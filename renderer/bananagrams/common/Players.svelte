<script lang="ts">
  import type { Player, View } from '../../../shared/bananagrams/schemas.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import Avatar from '../../ui/Avatar.svelte';

  /** Each player's progress: as a strip of chips, or in full-width `lanes` for watchers and the TV. */
  const { game, seats, lanes = false }: { game: View; seats: readonly SeatSummary[]; lanes?: boolean } = $props();
  const racing = $derived(isRace(game.rules.way));
  const lastPeel = $derived(game.happenings.findLast(({ type }) => type === 'peel'));

  function noteOn({ out, inHand }: Player, seat: number): string {
    if (out) return 'out';
    if (!seats[seat]?.here) return 'away';
    if (game.rules.way === 'cooperative') return game.turn?.seat === seat ? 'to play' : '';
    return `${inHand} in hand`;
  }
</script>

<ul aria-label="Players" class={{ lanes }}>
  {#each game.players as player, seat (seat)}
    {const { name = '', colour = 0, computer } = $derived<Partial<SeatSummary>>(seats[seat] ?? {})}
    <li aria-label={name} aria-current={game.turn?.seat === seat} style:--colour="var(--seat-{colour})">
      <div class={['card', { out: player.out }]}>
        <span class="avatar"><Avatar {name} {colour} {computer} /></span>
        <strong class="clip">{name}</strong>
        <span class="note clip">{noteOn(player, seat)}</span>
        <span class="brief" aria-hidden="true">{player.out ? '×' : racing ? player.inHand : ''}</span>
        {#if racing || lanes}
          <span class="track">
            <span style:scale="{player.onGrid / Math.max(player.onGrid + player.inHand, 1)} 1"></span>
          </span>
        {/if}
        {#if racing && lastPeel && 'seat' in lastPeel && lastPeel.seat === seat}
          {#key lastPeel.number}<span class="centred peel fades" aria-hidden="true">Peel!</span>{/key}
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 11em);
    grid-auto-flow: column;
    gap: 0.25em;
  }
  li {
    container-type: inline-size;
  }
  .card {
    position: relative;
    display: grid;
    grid-template: 'avatar name' auto 'avatar note' auto / auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    column-gap: 0.35em;
    height: 2.75em;
    padding: 0 0.4em 0.2em;
    border-radius: 0.7em;
    overflow: hidden;
    color: var(--ink);
    line-height: 1.1;
  }
  [aria-current='true'] .card {
    outline: 0.18em solid var(--colour);
  }
  .out {
    background: var(--paper-sunk);
  }
  .out strong {
    text-decoration: line-through;
  }
  .avatar {
    display: flex;
    grid-area: avatar;
    font-size: 0.85em;
  }
  .note {
    font-size: 0.8em;
  }
  .brief {
    display: none;
  }
  .track {
    position: absolute;
    inset: auto 0 0;
    height: 0.28em;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--colour);
    transform-origin: 0;
    transition: scale 0.3s;
  }
  .peel {
    position: absolute;
    inset: 0;
    background: var(--marker);
    color: var(--tile-ink);
    font-weight: 900;
    opacity: 0;
    animation: flash 1.1s;
  }
  @keyframes flash {
    0%,
    60% {
      opacity: 1;
    }
  }

  .lanes {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: row;
    gap: 0.35em;
  }
  .lanes .card {
    grid-template: 'avatar name note' / auto minmax(0, 1fr) auto;
    height: 2.6em;
    padding: 0 0.7em 0.55em 0.5em;
  }
  .lanes .note {
    font-size: 1em;
  }
  .lanes .track {
    height: 0.55em;
  }
  .lanes .peel {
    inset: 0 0 0.55em 62%;
  }

  /* As its room shrinks, a chip gives up its avatar, and then all but the avatar and the count. */
  @container (4.7em <= width < 7.2em) {
    .card {
      grid-template: 'name' auto 'note' auto / minmax(0, 1fr);
    }
    .avatar {
      display: none;
    }
  }
  @container (width < 4.7em) {
    .card {
      grid-template: 'avatar' 'brief' / minmax(0, 1fr);
      justify-items: center;
      padding-inline: 0;
    }
    .avatar {
      font-size: 0.65em;
    }
    strong,
    .note {
      position: absolute;
      max-width: 100%;
      opacity: 0;
    }
    .brief {
      display: block;
      font-size: 0.85em;
      font-weight: 800;
    }
    .peel {
      font-size: 0.7em;
    }
  }
</style>
