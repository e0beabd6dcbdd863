<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { t } from '../../locale/messages.ts';
  import { retainFocus } from '../../ui/accessibility.ts';
  import { stored } from '../../ui/browser.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound } from '../../ui/sounds.ts';
  import { keepScreenOn } from '../../ui/wake-lock.svelte.ts';
  import ClockFields from './ClockFields.svelte';
  import Dial, { type Player } from './Dial.svelte';
  import { startOrPass, type ClockClient } from './press.ts';

  interface Props {
    client: ClockClient;
    players: readonly Player[];
    hasForfeit?: boolean;
    onchallenge: () => void;
    onend: () => void;
    /** The ways out of this screen. */
    exits: Snippet;
    /** Above the buttons. */
    note?: Snippet;
    /** Over everything. While it shows, the keys do not work the clock. */
    cover?: Snippet | undefined;
  }

  /** The clock over the whole screen, a part for each player. */
  const { client, players, hasForfeit = false, onchallenge, onend, exits, note, cover }: Props = $props();
  keepScreenOn();
  const { game } = $derived(client);
  const isStopped = $derived(game.stoppedAt !== null);
  const isCovered = $derived(cover !== undefined || dialogs.open.length > 0);
  let main: HTMLElement;
  let bar: HTMLElement;
  let isCorrecting = $state(false);

  /** How many places the players have been moved round, to match where they sit. */
  const storedShift = stored<number>('tab', 'clock-shift');
  let shift = $state(storedShift.read() ?? 0);

  onChange(
    () => game.toMove,
    () => playSound('tile'),
  );

  function startOrStop(): void {
    client.act({ type: isStopped ? 'start-clock' : 'stop-clock' });
  }

  function correct(): void {
    client.act({ type: 'stop-clock' });
    isCorrecting = true;
  }

  /** Tab passes the clock, so Shift+Tab or Escape leads to the buttons, and Escape leads back. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    if (isCovered || ctrlKey || metaKey || altKey) return;
    if (target instanceof Node && bar.contains(target)) {
      if (key === 'Escape') main.focus();
    } else if (key === 'Escape' || (key === 'Tab' && shiftKey)) {
      event.preventDefault();
      bar.querySelector('button')?.focus();
    } else if (key === ' ' || key === 'Tab') {
      event.preventDefault();
      if (!repeat) startOrPass(client);
    } else if (key === '!') {
      event.preventDefault();
      onchallenge();
    }
  }

  /** A button that took the focus at a click would also take the Space that is meant for the clock. */
  function keepFocusOff(element: HTMLElement): () => void {
    return on(element, 'mousedown', (event) => {
      if (dialogs.open.length > 0) return;
      event.preventDefault();
      main.focus();
    });
  }
</script>

<!-- It captures, to see the cover before the same Escape puts it away. -->
<svelte:window onkeydowncapture={onkeydown} />

<main class="tabletop for-{players.length}" tabindex="-1" bind:this={main} {@attach retainFocus} {@attach keepFocusOff}>
  <h1 class="sr-only">{t('The clock')}</h1>
  {#each players as player, seat (seat)}
    <div class="dial place-{(seat + shift) % players.length}" inert={cover !== undefined}>
      <Dial {client} {seat} {player} {hasForfeit} />
    </div>
  {/each}
  <div class="bar" inert={cover !== undefined} bind:this={bar}>
    <div class="note">{@render note?.()}</div>
    <div class="buttons">
      <span class="run">
        <Button look={isStopped ? 'primary' : 'plain'} icon={isStopped ? Play : Pause} onclick={startOrStop}>
          {isStopped ? t('Start') : t('Stop')}
        </Button>
      </span>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={onchallenge}>{t('Challenge')}</Button>
      <Button look="tool" icon={Wrench} label={t('Correct the clock')} onclick={correct}>{t('Correct')}</Button>
      <Button look="tool" icon={Flag} onclick={onend}>{t('End game')}</Button>
    </div>
    <div class="exits">{@render exits()}</div>
  </div>
  {#if cover}<div class="cover">{@render cover()}</div>{/if}
</main>

{#if isCorrecting}
  <Dialog title={t('Correct the clock')} onclose={() => (isCorrecting = false)}>
    <ClockFields {client} />
    {#snippet actions()}
      <Button icon={ArrowLeftRight} onclick={() => storedShift.write(++shift)}>{t('Change sides')}</Button>
      <Button look="primary" onclick={() => (isCorrecting = false)}>{t('Done')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  /* Upright, the device lies between the players, who sit clockwise from the near left. */
  main {
    --edge: clamp(0.5rem, 1.5vmin, 1rem);
    grid-template: minmax(0, 1fr) auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: clamp(0.65rem, 1.8vmin, 1.1rem);
    padding-top: max(var(--edge), env(safe-area-inset-top));
  }
  .for-2 {
    grid-template-areas: 'b b' 'bar bar' 'a a';
  }
  .for-3 {
    grid-template-areas: 'b c' 'bar bar' 'a a';
  }
  .for-4 {
    grid-template-areas: 'b c' 'bar bar' 'a d';
  }
  .dial {
    user-select: none;
    -webkit-user-select: none;
  }
  .place-0 {
    grid-area: a;
  }
  .place-1 {
    grid-area: b;
  }
  .place-2 {
    grid-area: c;
  }
  .place-3 {
    grid-area: d;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    grid-area: bar;
    justify-content: center;
    gap: 0.45rem clamp(0.4rem, 1.5vw, 1rem);
  }
  .note {
    flex-basis: 100%;
  }
  .note:empty {
    display: none;
  }
  .buttons,
  .exits,
  .run {
    display: flex;
    gap: 0.4rem;
  }
  .buttons {
    flex: 1 1 15.5rem;
    flex-wrap: wrap;
    min-width: 0;
    max-width: 40rem;
  }
  .buttons > :global(*),
  .run > :global(*) {
    flex: 1;
  }
  .buttons > :global(button) {
    min-width: fit-content;
  }
  .buttons > .run {
    flex: 1.5;
  }
  .run > :global(button) {
    padding: 0;
  }
  @media (max-width: 379px) {
    .buttons {
      gap: 0.25rem;
    }
    .run :global(svg) {
      display: none;
    }
  }
  .cover {
    position: absolute;
    inset: 0;
  }
  @media (orientation: portrait) {
    .place-1,
    .place-2 {
      rotate: 180deg;
    }
  }
  /* On its side it stands beside the board, as a club's clock does, and is read from one side. */
  @media (orientation: landscape) {
    .for-2 {
      grid-template: 'a b' minmax(0, 1fr) 'bar bar' auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .for-3 {
      grid-template: 'a b c' minmax(0, 1fr) 'bar bar bar' auto / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .buttons {
      --target: 56px;
      font-size: 1.2rem;
    }
    .buttons > :global(button.tool) {
      font-size: 0.9rem;
    }
    .exits {
      align-items: center;
    }
  }
</style>
