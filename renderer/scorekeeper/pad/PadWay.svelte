<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Flag from '@lucide/svelte/icons/flag';
  import { t } from '../../locale/messages.ts';
  import { hasClocks } from '../../scrabble/common/client.ts';
  import { describeVerdict } from '../../scrabble/common/wording.ts';
  import Button from '../../ui/Button.svelte';
  import ClockBar from '../clock/ClockBar.svelte';
  import CorrectionTools from '../sheet/CorrectionTools.svelte';
  import EntryField from '../sheet/EntryField.svelte';
  import EntryStatus from '../sheet/EntryStatus.svelte';
  import OtherTurns from '../sheet/OtherTurns.svelte';
  import UndoButtons from '../sheet/UndoButtons.svelte';
  import { keepTypingIn } from '../sheet/keyboard.ts';
  import { describeNote } from '../sheet/record-wording.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { describeFault, describeLine } from '../sheet/wording.ts';
  import Keypad from './Keypad.svelte';
  import Paper from './Paper.svelte';
  import WordDialog from './WordDialog.svelte';

  /** Scores only: a pad and a keypad, and no board. */
  const { client, turnEntry, photos, bar, cover, outcome, onchallenge, onend }: WayProps = $props();
  const { game, nameOf } = $derived(client);
  const { correction, reading, change, replaced, player } = $derived(turnEntry);
  const isOver = $derived(game.result !== null && !correction);
  let field: EntryField | undefined = $state();
  /** The letters with which the word dialog opens. */
  let word = $state<string | null>(null);
</script>

<main class="tabletop" {@attach keepTypingIn(() => field?.focus())}>
  <h1 class="sr-only">{t('Scorekeeper')}</h1>
  <div class="bar">{@render bar()}</div>
  <div class="paper"><Paper {client} {turnEntry} /></div>
  {#if hasClocks(game) && !correction}<div class="clock"><ClockBar {client} compact /></div>{/if}

  <div class="notes">
    <EntryStatus {client} {turnEntry}>
      {#if reading.kind === 'fault'}
        <span class="warning">
          {reading.code === 'unreadable' ? t('That is not a score.') : describeFault(reading)}
        </span>
      {:else if change}
        <!-- It has been said already. -->
      {:else if correction?.type === 'insert'}
        {t('Type the score of {name}’s forgotten turn.', { name: nameOf(player) })}
      {:else if replaced}
        <strong>{describeLine(replaced, nameOf)}.</strong>
        {'verdict' in replaced ? describeVerdict(replaced, nameOf) : ''}
        {replaced.notes?.map(describeNote).join('\n') ?? t('Retype it, or tap another name.')}
      {:else if game.seemsOver}
        <strong>{t('That looks like the end.')}</strong> {t('Press End game.')}
      {:else}
        <span class="soft" aria-live="off">
          {game.turns.length === 0
            ? t('{name} starts, or tap another name.', { name: nameOf(player) })
            : t('Tap any score to correct it.')}
        </span>
      {/if}
    </EntryStatus>
    <OtherTurns {client} {turnEntry} />
  </div>

  <section class="tray" aria-label={t('Entry')}>
    <div class={['strip on-felt', { correcting: correction }]}>
      {#if correction}
        <CorrectionTools {turnEntry} {onchallenge} />
      {:else}
        {#if photos.areOffered && game.turns.length === 0 && !game.undo && !game.redo}
          <p class="small">{t('In mid-game? Begin from a photo.')}</p>
        {:else}
          <UndoButtons {client} {turnEntry} />
        {/if}
        {#if photos.areOffered && (!isOver || game.gaps.length > 0)}
          <Button look="tool" icon={Camera} onclick={photos.take}>{t('Photo')}</Button>
        {/if}
        <Button look="tool" icon={Flag} onclick={onend}>{isOver ? t('Leftovers') : t('End game')}</Button>
      {/if}
    </div>
    {#if isOver}
      {@render outcome()}
    {:else}
      <div class="line">
        <EntryField
          bind:this={field}
          {client}
          {turnEntry}
          {onchallenge}
          {onend}
          inputmode="none"
          placeholder={t('{name}’s score', { name: nameOf(player) })}
          onletters={(letters) => (word = letters)}
        />
      </div>
      <Keypad {turnEntry} {onchallenge} onword={() => (word = '')} onenter={() => field?.submit()} />
    {/if}
  </section>
  <div class="cover">{@render cover()}</div>
</main>

{#if word !== null}
  <WordDialog tileSet={game.setup.tileSet} {turnEntry} begun={word} onclose={() => (word = null)} />
{/if}

<style>
  /* The keypad keeps its place at the foot, and whatever has to be said takes its room from the paper. */
  main {
    --edge: 0.4rem;
    --gap: clamp(4px, 1.2vmin, 0.75rem);
    grid-template: 'bar' auto 'paper' minmax(4.5rem, 1fr) 'clock' auto 'notes' auto 'tray' auto / minmax(0, 44rem);
    justify-content: center;
    overflow: hidden auto;
    touch-action: pan-y;
  }
  .bar {
    grid-area: bar;
    margin-bottom: calc(var(--gap) + 2px);
  }
  .paper {
    grid-area: paper;
    min-height: 0;
  }
  .clock {
    grid-area: clock;
    margin: var(--gap) 0 2px;
  }
  .notes {
    display: grid;
    grid-area: notes;
    gap: 0.2rem;
    margin: 0.25rem 0;
  }
  .notes > :global(p) {
    max-height: 5.4em;
    min-height: 1.35em;
    overflow-y: auto;
    text-align: center;
  }
  .tray {
    display: grid;
    grid-area: tray;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    gap: var(--gap);
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--felt);
    box-shadow: var(--shadow);
  }
  .tray > :global([role='group']) {
    height: clamp(188px, 33dvh - 1rem, 22rem);
  }
  .strip {
    --accent-wash: var(--square);
    --accent-ink: var(--marker);
    --paper-sunk: var(--felt);
    --ink-soft: var(--on-felt);
    display: grid;
    grid-auto-columns: minmax(3.9rem, auto);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .strip p {
    align-self: center;
    line-height: 1.1;
    text-align: right;
  }
  .correcting {
    grid-template-columns: 1.25fr 1fr 1fr 1fr;
  }
  .line {
    display: flex;
    gap: var(--gap);
  }
  .line :global(button > span) {
    box-shadow: 0 0 0 2px #fff8;
  }
  .cover {
    display: none;
    position: relative;
    grid-area: paper / paper / tray / tray;
    border-radius: var(--radius);
  }
  .cover:has(> :global(*)) {
    display: block;
  }
  @media (orientation: landscape) {
    main {
      grid-template:
        'bar tray' auto
        'paper tray' minmax(4rem, 1fr)
        'clock tray' auto
        'notes tray' auto
        / minmax(0, 1fr) minmax(17.5rem, 1fr);
      column-gap: 0.5rem;
    }
    .tray > :global([role='group']) {
      height: auto;
    }
    .tray:not(:has(.line)) {
      align-self: center;
    }
    .cover {
      grid-area: paper / paper / notes / notes;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    main {
      padding: 1rem;
    }
    .paper {
      font-size: 1.3rem;
    }
    .notes > :global(p) {
      font-size: 1.05rem;
    }
  }
  @media (orientation: landscape) and (min-width: 700px) and (min-height: 600px) {
    main {
      grid-template:
        'paper bar' auto
        'paper .' 1fr
        'paper clock' auto
        'paper notes' auto
        'paper tray' auto
        / minmax(0, 46rem) clamp(21rem, 35vw, 28rem);
      column-gap: 1.5rem;
    }
    .tray > :global([role='group']) {
      height: clamp(188px, 42dvh, 24rem);
    }
    .cover {
      grid-area: paper;
    }
  }
</style>
