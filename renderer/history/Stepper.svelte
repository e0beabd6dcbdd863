<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { readKey } from '../board/keyboard.ts';
  import { t, tc } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    /** How many steps have been taken, from none to `steps`. */
    at: number;
    steps: number;
    noun: 'move' | 'round';
    /** What happened at this step. */
    caption: string;
    msPerStep: number;
  }

  let { at = $bindable(), steps, noun, caption, msPerStep }: Props = $props();
  const wording = $derived(
    noun === 'move'
      ? {
          previous: t('Previous move'),
          next: t('Next move'),
          last: t('This is the last move.'),
          place: t('move {at} of {steps}', { at, steps }),
        }
      : {
          previous: t('Previous round'),
          next: t('Next round'),
          last: t('This is the last round.'),
          place: t('round {at} of {steps}', { at, steps }),
        },
  );
  let playing = $state(false);
  const atStart = $derived(at === 0 ? t('This is the start.') : undefined);
  const atEnd = $derived(at === steps ? wording.last : undefined);

  function stepTo(step: number): void {
    playing = false;
    at = Math.min(Math.max(step, 0), steps);
  }

  function toggle(): void {
    if (!playing && at === steps) at = 0;
    playing = !playing && steps > 0;
  }

  function handleKey(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'arrow' && key.by.col !== 0) stepTo(at + key.by.col * (key.shift ? steps : 1));
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (playing = ++at < steps), msPerStep);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onkeydown={handleKey} />

<div class="row stepper" role="group" aria-label={t('Replay')}>
  <div class="one-row buttons">
    <Button
      icon={SkipBack}
      label={t('To the start')}
      shortcut="Shift+ArrowLeft"
      disabledBecause={atStart}
      onclick={() => stepTo(0)}
    />
    <Button
      icon={ChevronLeft}
      label={wording.previous}
      shortcut="ArrowLeft"
      disabledBecause={atStart}
      onclick={() => stepTo(at - 1)}
    />
    <Button look="primary" icon={playing ? Pause : Play} onclick={toggle}>
      {playing ? t('Pause') : tc('replay', 'Play')}
    </Button>
    <Button
      icon={ChevronRight}
      label={wording.next}
      shortcut="ArrowRight"
      disabledBecause={atEnd}
      onclick={() => stepTo(at + 1)}
    />
    <Button
      icon={SkipForward}
      label={t('To the end')}
      shortcut="Shift+ArrowRight"
      disabledBecause={atEnd}
      onclick={() => stepTo(steps)}
    />
  </div>
  <div class="one-row track">
    <input
      type="range"
      aria-label={t('Place in the game')}
      aria-valuetext={wording.place}
      max={steps}
      value={at}
      oninput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
    />
    <span class="small soft" aria-hidden="true">{t('{at} of {steps}', { at, steps })}</span>
  </div>
  <!-- A screen reader would be swamped by a replay that is running. -->
  <p role="status" aria-live={playing ? 'off' : 'polite'}>{caption}</p>
</div>

<style>
  .stepper {
    gap: 0.25rem 1rem;
  }
  .buttons,
  .track {
    flex: 1 1 17rem;
    gap: 0.3rem;
    min-width: 0;
  }
  .buttons > :global(.primary) {
    flex: 1;
    padding: 0;
  }
  .track {
    flex-grow: 3;
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--accent);
  }
  span {
    min-width: 4.5em;
    text-align: right;
  }
  p {
    flex: 2 1 17rem;
    font-weight: 800;
  }
</style>
