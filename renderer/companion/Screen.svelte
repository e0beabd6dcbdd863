<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Stage } from '../../shared/bananagrams/companion/schemas.ts';
  import TableMenu from '../frame/TableMenu.svelte';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { playSound, type Sound } from '../ui/sounds.ts';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';
  import BetweenRounds from './BetweenRounds.svelte';
  import RoundControls from './RoundControls.svelte';
  import StageView from './StageView.svelte';
  import { answerStep } from './steps.ts';
  import Tally from './Tally.svelte';
  import { headingOf } from './wording.ts';

  const { client }: { client: TableClient<Companion> } = $props();
  const { game, table } = $derived(client);
  const { stage, step } = $derived(game);

  /** A hand that calls Bananas hits several keys, and the later ones must not answer the next question. */
  const IGNORE_INPUT_MS = 600;
  let isIgnoringInput = $state(false);
  const SOUNDS: Partial<Record<Stage['name'], Sound>> = {
    countdown: 'tile',
    playing: 'turn',
    called: 'news',
    inspection: 'news',
  };

  keepScreenOn();

  onChange(
    () => stage.name,
    (now, before) => {
      const cue = SOUNDS[now];
      if (cue) playSound(cue);
      if (before !== 'playing' || (now !== 'called' && now !== 'inspection')) return;
      isIgnoringInput = true;
      setTimeout(() => (isIgnoringInput = false), IGNORE_INPUT_MS);
    },
  );
  onChange(
    () => game.rounds.at(-1)?.number ?? 0,
    (now, before) => now > before && playSound('fanfare'),
  );

  function finish(): void {
    askToConfirm({
      title: t('Finish the evening?'),
      text:
        stage.name === 'ready'
          ? t('The tally becomes final.')
          : t('The tally becomes final. This round counts for nobody.'),
      yes: t('Finish'),
      onyes: () => answerStep(client, { type: 'finish' }),
    });
  }
</script>

<main>
  <header class="one-row">
    <h1 class="grow">{headingOf(game)}</h1>
    {#if game.canUndo}
      <!-- A button that kept the focus would take the Space that is meant as Bananas. -->
      {#key step}
        <Button look="tool" icon={Undo} onclick={() => answerStep(client, { type: 'undo' })}>{t('Undo')}</Button>
      {/key}
    {/if}
    {#if !game.standings}
      <Button look="tool" icon={Flag} label={t('Finish the evening')} onclick={finish}>{t('Finish')}</Button>
    {/if}
    <TableMenu {client} />
  </header>
  <StageView {client} onresume={() => client.resume()} />
  <div class="controls stack">
    {#if game.standings}
      <div class="choices">
        <Button onclick={() => goHome()}>{t('Home')}</Button>
        <Button look="primary" onclick={() => void client.rematch()}>{t('Another evening')}</Button>
      </div>
    {:else if !table.pause && !isIgnoringInput}
      {#key step}
        {#if stage.name === 'ready'}
          <BetweenRounds {client} />
        {:else}
          <RoundControls {client} />
        {/if}
      {/key}
    {/if}
  </div>
  <aside class={{ over: game.standings }}><Tally {client} /></aside>
</main>
<Notice />

<style>
  main {
    display: grid;
    grid-template: auto minmax(9rem, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.7rem 1rem;
    height: 100dvh;
    padding: clamp(0.6rem, 2vmin, 1.25rem);
    touch-action: manipulation;
  }
  header > :global(button),
  .controls :global(.one-row > button) {
    flex: none;
  }
  h1 {
    font-size: clamp(0.95rem, 4.6vmin, 2rem);
    line-height: 1.1;
  }
  .controls {
    --target: clamp(44px, 7.5vh, 64px);
    gap: 0.6rem;
    min-height: var(--target);
    font-size: clamp(0.95rem, 2.7vmin, 1.35rem);
  }
  .controls :global(dialog) {
    --target: 44px;
    font-size: 1rem;
  }
  .controls :global(.choices) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .controls :global(.choices > button) {
    flex: 1 1 8.5rem;
    min-width: 0;
    padding: 0 0.5rem;
  }
  .controls :global(.choices .clip) {
    line-height: 1.15;
    white-space: normal;
  }
  aside {
    --name-width: auto;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    max-height: 22dvh;
    font-size: 0.9rem;
  }
  /* The ending has everyone's wins too, and on a small phone it needs the room. */
  @media (orientation: portrait) and (max-height: 600px) {
    .over {
      display: none;
    }
  }
  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template: auto minmax(6rem, 1fr) auto / minmax(0, 1fr) clamp(11rem, 24vw, 22rem);
    }
    header {
      grid-column: 1 / -1;
    }
    aside {
      --name-width: 100%;
      grid-area: 2 / 2 / 4;
      max-height: none;
      font-size: clamp(0.9rem, 2.5vmin, 1.3rem);
    }
  }
</style>
