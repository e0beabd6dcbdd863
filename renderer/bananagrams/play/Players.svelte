<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import X from '@lucide/svelte/icons/x';
  import type { View } from '../../../shared/bananagrams/schemas.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import { t } from '../../locale/messages.ts';
  import Crown from '../../table/Crown.svelte';
  import Avatar from '../../ui/Avatar.svelte';

  interface Props {
    game: View;
    seats: readonly SeatSummary[];
    /** Full width and one under another, for those who watch. Otherwise a strip of chips. */
    lanes?: boolean;
    me?: Seat | undefined;
    leader?: Seat | undefined;
  }

  /** Each player's face and progress. */
  const { game, seats, lanes = false, me, leader }: Props = $props();
  const racing = $derived(isRace(game.rules.way));
</script>

<ul aria-label={t('Players')} class={{ lanes, crowded: game.players.length > 5 }}>
  {#each game.players as { out, inHand, onGrid }, seat (seat)}
    {const player = $derived(itemAt(seats, seat))}
    <li
      class={{ me: seat === me, out }}
      aria-label={player.name}
      aria-current={game.turn?.seat === seat}
      style:--colour="var(--seat-{player.colour})"
    >
      <div class="card">
        <span class="avatar">
          <Avatar {...player} />
          {#if seat === leader && !out}<Crown />{/if}
        </span>
        <strong class="name clip">{seat === me ? t('You') : player.name}</strong>
        <span class="note">
          {#if out}
            <X size="1em" strokeWidth={3} /><span class="words">{t('out')}</span>
          {:else if !player.here}
            <WifiOff size="1em" /><span class="words">{t('away')}</span>
          {:else if racing}
            <strong>{inHand}</strong> <span class="words">{t('in hand')}</span>
          {:else if game.turn?.seat === seat}
            <span class="words">{t('to play')}</span>
          {/if}
        </span>
        {#if racing}
          <span class="track"><span style:transform="scaleX({onGrid / Math.max(onGrid + inHand, 1)})"></span></span>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 0.2em;
  }
  li {
    flex: 1 1 0;
    max-width: 12em;
    container-type: inline-size;
  }
  .me {
    min-width: 4.2em;
  }
  @media (max-width: 360px) {
    .crowded .me {
      min-width: 2em;
    }
  }
  .card {
    position: relative;
    display: grid;
    grid-template: 'avatar name' auto 'avatar note' auto / auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    column-gap: 0.35em;
    height: 3em;
    padding: 0 0.3em 0.3em;
    border-radius: 0.7em;
    color: var(--ink);
    line-height: 1.1;
  }
  .me .card {
    --bar: #fff;
    background: var(--colour);
    color: #fff;
  }
  [aria-current='true'] .card {
    outline: 0.18em solid var(--ink);
  }
  .out:not(.me) .card {
    background: var(--paper-sunk);
  }
  .out .name {
    text-decoration: line-through;
  }
  .avatar {
    position: relative;
    display: flex;
    grid-area: avatar;
    border-radius: 50%;
    font-size: 1.15em;
  }
  .me .avatar {
    box-shadow: 0 0 0 0.1em #fff;
  }
  .note {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .note strong {
    font-size: 1.25em;
    font-weight: 900;
    line-height: 1;
  }
  .track {
    position: absolute;
    inset: auto 0.45em 0.17em;
    height: 0.22em;
    border-radius: 1em;
    overflow: hidden;
    background: #8886;
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--bar, var(--colour));
    transform-origin: 0;
    transition: transform 0.3s;
  }

  .lanes {
    display: grid;
    gap: 0.45em;
  }
  .lanes li {
    max-width: none;
  }
  .lanes .card {
    grid-template: 'avatar name note' / auto minmax(0, 1fr) auto;
    height: 3.3em;
    padding: 0 0.7em 0.6em 0.5em;
  }
  .lanes .note {
    font-size: 1em;
  }
  .lanes .track {
    height: 0.45em;
  }

  /* A count is never cut short. As its room shrinks, a chip gives up the words after it, and then the name. */
  @container (width < 7.6em) {
    .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .card {
      column-gap: 0.25em;
      padding-right: 0.1em;
    }
    .avatar {
      font-size: 0.95em;
    }
    .name {
      font-size: 0.8em;
    }
  }
  @container (width < 4.1em) {
    .card {
      grid-template: 'avatar' 'note' / minmax(0, 1fr);
      justify-items: center;
      padding-inline: 0;
    }
    .avatar {
      font-size: min(0.85em, 48cqw);
    }
    .name {
      display: none;
    }
    .note {
      font-size: 0.66em;
    }
    .track {
      inset-inline: 0.3em;
    }
  }
</style>
