<script lang="ts" module>
  export interface Player {
    readonly colour: number;
    readonly avatar?: string | undefined;
    /** Where scores are kept. */
    readonly score?: number | undefined;
  }
</script>

<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { FORFEIT_MS } from '../../../shared/scrabble/clock.ts';
  import { t } from '../../locale/messages.ts';
  import { LOW_TIME_MS } from '../../scrabble/common/client.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatClock, formatPoints } from '../../ui/format.ts';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { ignoreSecondPress } from '../../ui/second-press.ts';
  import { pressLabel, type ClockClient } from './press.ts';
  import { readingOf } from './reading.ts';

  interface Props {
    client: ClockClient;
    seat: number;
    player: Player;
    hasForfeit: boolean;
  }

  /** One player's part of the clock. All of it is their button. */
  const { client, seat, player, hasForfeit }: Props = $props();
  const { game, nameOf } = $derived(client);
  const name = $derived(nameOf(seat));
  const reading = $derived(readingOf(game, seat, client.now));
  const digits = $derived(reading ? formatClock(reading.left) : t('No limit'));
  const isStopped = $derived(game.stoppedAt !== null);
  const isToMove = $derived(game.toMove === seat);
  const left = $derived(reading?.left ?? Infinity);

  // Out of turn it is still sent: this screen may be a moment behind the rival's press.
  function press(): void {
    ignoreSecondPress();
    client.act(isStopped ? { type: 'start-clock' } : { type: 'pass-clock', seat });
  }
</script>

<section
  class={{ running: isToMove && !isStopped, low: left < LOW_TIME_MS, late: left <= 0 }}
  aria-label={name}
  aria-current={isToMove}
  style:--colour="var(--seat-{player.colour})"
  style:--letters={Math.max(digits.length, 5)}
>
  <div class="face">
    <header>
      <span class="avatar"><Avatar {name} colour={player.colour} avatar={player.avatar} /></span>
      <h2 class="clip">{name}</h2>
      {#if player.score !== undefined}
        <strong class="score">
          {formatPoints(player.score)}
          <span class="sr-only">{t('points')}</span>
        </strong>
      {/if}
    </header>
    <p class="digits" role="timer">{digits}</p>
    <footer>
      {#if reading && reading.penalty < 0}
        <p class="penalty">{t('Overtime: {points} points', { points: formatPoints(reading.penalty) })}</p>
      {:else if left <= 0}
        <p class="penalty">{t('Time is up')}</p>
      {/if}
      <p class="prompt">
        {#if isToMove && isStopped}
          <Pause size="1em" fill="currentColor" /> {t('Tap to start')}<KeyCap key={t('Space')} />
        {:else if hasForfeit && left < 0}
          {t('Forfeit at {time}', { time: formatClock(-FORFEIT_MS) })}
        {:else if isToMove}
          {t('Tap when done')}<KeyCap key={t('Space')} />
        {/if}
      </p>
      {#if reading}<span class="gauge"><span style:width="{(reading.share * 100).toFixed(1)}%"></span></span>{/if}
    </footer>
  </div>
  <!-- A hand that slaps the clock makes no click, so the touch itself counts. A screen reader makes only the click. -->
  <button
    tabindex="-1"
    aria-label={isStopped ? pressLabel(client) : t('{name} is done', { name })}
    aria-disabled={!isStopped && !isToMove}
    onpointerdown={({ button }) => button === 0 && press()}
    onclick={({ detail }) => detail === 0 && press()}
  ></button>
</section>

<style>
  section {
    position: relative;
    height: 100%;
    border-radius: clamp(1rem, 3vmin, 2rem);
    background: var(--felt);
    box-shadow:
      inset 0 0.2rem 0.9rem #0007,
      0 0 0 3px var(--frame);
    color: var(--on-felt);
    container-type: size;
    transition: background-color 0.12s;
  }
  /* The player to move is ringed as well as filled in, so it is not told by colour alone. */
  [aria-current='true'] {
    box-shadow:
      inset 0 0 0 clamp(4px, 0.9vmin, 9px) var(--marker),
      0 0 0 3px var(--frame);
  }
  .running {
    background-color: var(--colour);
    color: #fff;
  }
  .running.late {
    background: repeating-linear-gradient(-45deg, #8f1a26 0 2rem, #7a141f 0 4rem);
  }
  .face {
    display: grid;
    grid-template: 1fr auto 1fr / minmax(0, 1fr);
    height: 100%;
    padding: 0.8em;
    font-size: clamp(0.9rem, min(5.4cqw, 6.6cqh), 2.25rem);
    text-align: center;
  }
  header {
    display: flex;
    align-items: center;
    align-self: start;
    gap: 0.4em;
    text-align: left;
  }
  .avatar {
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 0 0.1em #fffb;
  }
  h2 {
    flex: 1;
    font-size: 1.35em;
  }
  .score {
    min-width: 1.5em;
    padding: 0.1em 0.3em;
    border-radius: 0.22em;
    background: var(--tile), #f3dfb1;
    box-shadow: 0 0.1em 0 var(--tile-edge);
    color: var(--tile-ink);
    font-size: 1.6em;
    font-weight: 900;
    text-align: center;
  }
  /* A digit is 0.6 em wide, and the colon half that. */
  .digits {
    justify-self: center;
    font-size: min(85cqw / (var(--letters) * 0.6 - 0.3), 48cqh);
    font-weight: 900;
    line-height: 0.9;
    white-space: nowrap;
  }
  [aria-current='false'] .digits {
    color: #a9c2ba;
  }
  [aria-current='false'].late .digits {
    color: #ffb3b7;
  }
  .running.low:not(.late) .digits {
    animation: pulse 0.5s infinite alternate;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-content: end;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.6em;
    font-weight: 800;
  }
  .penalty {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: #fff;
    color: #8f1a26;
    font-size: 1.15em;
    font-weight: 900;
  }
  .prompt :global(svg) {
    vertical-align: -0.15em;
  }
  .gauge {
    flex-basis: 100%;
    height: 0.35em;
    overflow: hidden;
    border-radius: 1em;
    background: #0004;
  }
  .late .gauge {
    display: none;
  }
  .gauge span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: currentColor;
    opacity: 0.75;
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline: 0;
    touch-action: none;
  }
  @keyframes pulse {
    to {
      scale: 1.05;
    }
  }
</style>
