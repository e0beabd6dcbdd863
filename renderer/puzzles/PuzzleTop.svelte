<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Flag from '@lucide/svelte/icons/flag';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { MAX_TRIES } from '../../shared/puzzles/constants.ts';
  import { t } from '../locale/messages.ts';
  import { focusBoard } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import type { PuzzleProps } from './client.svelte.ts';
  import { goToDay } from './routes.ts';
  import { PUZZLES, shortDate } from './wording.ts';

  /** The bar above either puzzle: the way out, the tries, and the two kinds of help. */
  const { client, puzzle, time }: PuzzleProps & { time?: string } = $props();
  let isShown = true;
  $effect(() => () => (isShown = false));

  function takeHint(): void {
    client.hint(puzzle.hints + 1);
    // Or Space, meant to turn the arrow, would spend another.
    focusBoard();
  }

  function giveUp(): void {
    askToConfirm({
      title: t('See the answer?'),
      text: t('That ends this puzzle, and it will not count as solved.'),
      yes: t('Show the answer'),
      onyes: () => client.giveUp(),
      asLongAs: () => isShown && !puzzle.result,
    });
  }
</script>

<header class="one-row">
  <Button icon={ArrowLeft} label={t('Puzzles')} onclick={() => goToDay(client.date)} />
  <div class="grow">
    <h1>{PUZZLES[puzzle.kind].title}</h1>
    <p class="clip small">
      {puzzle.result
        ? shortDate(client.date)
        : t('Try {number} of {maxTries}', { number: puzzle.tries.length + 1, maxTries: MAX_TRIES })}
      {#if time}· <span role="timer">{time}</span>{/if}
    </p>
  </div>
  {#if !puzzle.result}
    <Button
      look="tool"
      icon={Lightbulb}
      once
      disabledBecause={puzzle.hintsLeft === 0 ? t('You have had every hint.') : undefined}
      onclick={takeHint}
    >
      {t('Hint ({hintsLeft})', { hintsLeft: puzzle.hintsLeft })}
    </Button>
    <Button look="tool" icon={Flag} onclick={giveUp}>{t('Give up')}</Button>
  {/if}
</header>

<style>
  header {
    gap: 0.4rem;
  }
  header > :global(.tool) {
    flex: none;
    padding-inline: 0.45rem;
  }
  h1 {
    font-size: min(1.3rem, 5.5vw);
    font-weight: 900;
    line-height: 1.15;
  }
</style>
