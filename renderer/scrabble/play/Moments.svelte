<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { onMount, untrack } from 'svelte';
  import { itemAt } from '../../../shared/base/lists.ts';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import { rich, t } from '../../locale/messages.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { burst } from '../../ui/confetti.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound } from '../../ui/sounds.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import { isLastPlayHigh, momentsBetween, type Moment } from '../common/moments.ts';
  import OpeningDraw from '../common/OpeningDraw.svelte';

  interface Props {
    client: ScrabbleClient;
    /** How many tiles are being tried. */
    laid: number;
    isDragging: boolean;
  }

  /** Shows each moment over the board. It takes no presses, and goes as soon as the player moves a tile. */
  const { client, laid, isDragging }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  let moments = $state.raw(untrack(() => (laid > 0 ? [] : momentsBetween(null, game))));
  onMount(() => {
    if (moments.length > 0) playSound('draw');
  });

  /** A player knows what they have played, unless it is worth a cheer. */
  const isNews = ({ is, seat }: Moment): boolean =>
    is !== 'play' || client.seats.length > 1 || !client.seats.includes(seat);

  onChange(
    () => game,
    (now, before) => {
      if (now.turn !== before.turn) moments = isDragging ? [] : momentsBetween(before, now).filter(isNews);
    },
  );
  onChange(
    () => laid + Number(isDragging),
    (now, before) => now > before && (moments = []),
  );
</script>

{#snippet spelt(faces: readonly string[], look: TileLook)}
  <span class="word" style:--letters={faces.length}>
    {#each faces as face, index (index)}<span style:--place={index}><Tile {face} {look} /></span>{/each}
  </span>
{/snippet}

{#key moments}
  {#if moments[0]?.is === 'draw'}
    <OpeningDraw {game} {nameOf} />
  {:else if moments.length > 0}
    <!-- Hidden from screen readers, which are told of each move by `announceGame`. -->
    <div
      class={['moments fades', { low: isLastPlayHigh(game), long: moments.some(({ is }) => is !== 'play') }]}
      aria-hidden="true"
      onanimationend={({ target, currentTarget }) => target === currentTarget && (moments = [])}
    >
      {#each moments as moment (moment.is)}
        {const seat = $derived(itemAt(table.seats, moment.seat))}
        <div class={['one-row', moment.is]} data-moment={moment.is} style:--colour="var(--seat-{seat.colour})">
          {#if moment.is === 'lead'}
            {#snippet name()}<span class="clip">{seat.name}</span>{/snippet}
            <Crown size="1.3em" fill="currentColor" /><Sentence parts={rich('{name} takes the lead', { name })} />
          {:else if moment.is !== 'draw'}
            <span class="face"><Avatar {...seat} /></span>
            <span class="what">
              {#if moment.is === 'bingo'}<b {@attach (cheer) => burst(cheer)}>{t('Bingo!')}</b>{/if}
              {@render spelt(moment.play.score.words[0]?.faces ?? [], moment.is === 'bingo' ? 'fresh' : 'plain')}
            </span>
            <strong>+{moment.play.score.total}</strong>
          {/if}
        </div>
      {/each}
    </div>
  {/if}
{/key}

<style>
  .moments {
    position: absolute;
    inset: 4%;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-content: start center;
    justify-items: center;
    gap: 0.4em;
    color: #fff;
    font-size: max(0.8rem, 3.2cqmin);
    font-weight: 900;
    pointer-events: none;
    animation: stay 2s forwards;
  }
  .long {
    animation-duration: 2.8s;
  }
  .low {
    align-content: end;
  }
  .moments > div {
    max-width: 100%;
    padding: 0.5em 0.9em 0.5em 0.5em;
    border-radius: 1.1em;
    background: var(--colour);
    box-shadow:
      0 0 0 0.15em #fff,
      0 0.4em 1.2em #000a;
    animation: pop 0.3s var(--settle) backwards;
  }
  .face {
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 0 0.08em #fff;
    font-size: 1.5em;
  }
  .what {
    display: grid;
    justify-items: center;
  }
  b {
    color: var(--marker);
    font-size: 2em;
    font-weight: 900;
    line-height: 1.2;
    animation: pop 0.5s var(--settle);
  }
  .word {
    display: flex;
    font-size: min(2.4em, 48cqmin / var(--letters));
  }
  .word span {
    animation: pop 0.25s calc(var(--place) * 50ms + 0.1s) var(--settle) backwards;
  }
  strong {
    font-size: 1.8em;
    font-weight: 900;
  }
  .moments > .lead {
    gap: 0.3em;
    padding: 0.3em 0.9em;
    background: var(--marker);
    color: var(--tile-ink);
    font-size: 1.2em;
    white-space: nowrap;
  }
  .moments > .lead:not(:first-child) {
    animation-delay: 0.45s;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.5);
    }
    70% {
      transform: scale(1.06);
    }
  }
  @keyframes stay {
    88% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
</style>
