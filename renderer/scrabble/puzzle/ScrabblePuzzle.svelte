<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { untrack } from 'svelte';
  import { range } from '../../../shared/base/lists.ts';
  import { markOf, MAX_TRIES } from '../../../shared/puzzles/constants.ts';
  import { STANDARD_LAYOUT } from '../../../shared/scrabble/board.ts';
  import { RACK_SIZE } from '../../../shared/scrabble/constants.ts';
  import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
  import Word from '../../board/Word.svelte';
  import { rich, t } from '../../locale/messages.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import type { PuzzleProps } from '../../puzzles/client.svelte.ts';
  import Mark from '../../puzzles/Mark.svelte';
  import Outcome from '../../puzzles/Outcome.svelte';
  import PuzzleTop from '../../puzzles/PuzzleTop.svelte';
  import { announce } from '../../ui/accessibility.ts';
  import { listed } from '../../ui/format.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { describeAdvice, pointOutAdvice } from '../common/wording.ts';
  import type { Draft } from '../play/draft.ts';
  import TryPlay from '../play/TryPlay.svelte';

  const { client, puzzle }: PuzzleProps<'scrabble'> = $props();
  const { tries, target, hint, uses, answer, result } = $derived(puzzle);
  // The position never changes, though each of the host's answers has a new copy of it.
  const { board, rack, language } = untrack(() => puzzle);
  const equipment = { layout: STANDARD_LAYOUT, tileSet: TILE_SETS[language] };
  const storage = untrack(() => client.storedFor<Draft>('device', 'draft'));
  let screen: TryPlay | undefined = $state();

  const task = $derived.by(() => {
    const last = tries.at(-1);
    if (!last) return t('Find the play worth {target}.', { target });
    return t('{word} scores {score}. The best is {target}.', {
      word: last.words.flat().join(''),
      score: last.score,
      target,
    });
  });
  const tilesHint = $derived.by(() => {
    if (!uses) return '';
    return uses.length === RACK_SIZE ? t('It takes all seven tiles.') : t('It takes {tiles}.', { tiles: listed(uses) });
  });

  onChange(
    () => tries.length,
    () => screen?.recall(),
  );
  onChange(() => (hint ? `${describeAdvice(hint)} ${tilesHint}` : ''), announce);
</script>

<TryPlay
  bind:this={screen}
  {equipment}
  {board}
  {rack}
  {storage}
  hint={hint ?? undefined}
  answer={answer ?? undefined}
  disabledBecause={client.whyWait}
  onplay={({ tiles }) => client.try(tiles)}
>
  {#snippet top()}<PuzzleTop {client} {puzzle} />{/snippet}
  {#if result && answer}
    {#snippet word()}<strong>{answer.word}</strong>{/snippet}
    <Outcome {client} {result}>
      <Sentence parts={rich('{word} scores {score}.', { word, score: answer.score })} />
    </Outcome>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack" role="group" aria-label={t('Your tries')} tabindex="0" data-scrolls>
      <p class="task" role="status" aria-label={t('State of the puzzle')}>{task}</p>
      {#if hint}<p class="one-row hint"><Lightbulb size="1.2em" />{pointOutAdvice(hint)} {tilesHint}</p>{/if}
      <ol>
        {#each tries as { words, score }, index (index)}
          <li class="one-row">
            <span class="grow word"><Word faces={words.flat()} /></span>
            <strong>{score}</strong>
            <Mark mark={markOf(score, target)} />
          </li>
        {/each}
        {#each range(MAX_TRIES - tries.length) as index (index)}<li class="spare" aria-hidden="true"></li>{/each}
      </ol>
    </div>
  {/if}
</TryPlay>

<style>
  .stack {
    gap: 0.3rem;
    width: 100%;
    max-width: 31rem;
    margin-inline: auto;
    outline-offset: -3px;
  }
  .task {
    font-size: clamp(0.95rem, 4.6vmin, 1.3rem);
    font-weight: 900;
    line-height: 1.2;
  }
  .hint {
    gap: 0.3rem;
    font-size: clamp(0.85rem, 4vmin, 1.05rem);
    font-weight: 800;
    line-height: 1.15;
  }
  ol {
    --tile-size: clamp(1.2rem, 2.8vh, 2rem);
    display: grid;
    gap: 0.2rem;
  }
  li {
    min-height: calc(var(--tile-size) * 1.2);
    padding: 0 0.5rem 0 0.2rem;
    border-radius: 8px;
    background: var(--paper);
  }
  .spare {
    opacity: 0.35;
  }
  .word {
    font-size: var(--tile-size);
    line-height: 0;
  }
</style>
