<script lang="ts">
  import { untrack } from 'svelte';
  import { BONUS, MAX_TILES, RACK_SIZE } from '../../../shared/scrabble/constants.ts';
  import {
    lettersOf,
    nextPremium,
    scoreWord,
    type WordLetter,
  } from '../../../shared/scrabble/scorekeeper/word-score.ts';
  import { BLANK, valueOf, type TileSet } from '../../../shared/words/tile-sets.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import { premiumName, squareColours } from '../../scrabble/common/wording.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import WordInput from '../../ui/form/WordInput.svelte';
  import type { TurnEntry } from '../sheet/turn-entry.svelte.ts';

  interface Props {
    tileSet: TileSet;
    turnEntry: TurnEntry;
    /** Letters that were typed on the pad. */
    begun: string;
    onclose: () => void;
  }

  /** Scores a word from its letters and the premiums under them, and adds that to the turn. */
  const { tileSet, turnEntry, begun, onclose }: Props = $props();
  let text = $state(untrack(() => begun));
  let marked = $state.raw<readonly WordLetter[]>([]);
  let marksBlank = $state(false);
  let isBingo = $state(untrack(() => turnEntry.isBingo));

  const typed = $derived(lettersOf(text.replace(/\s/g, ''), tileSet));
  /** A letter keeps its marks while the word is typed on. */
  const letters = $derived(
    (typed ?? [])
      .slice(0, MAX_TILES)
      .map((letter, index) => (marked[index]?.face === letter.face ? marked[index] : letter)),
  );
  const { points, times, total } = $derived(scoreWord(tileSet, letters));
  const problem = $derived.by(() => {
    if (!typed) return t('That has a letter which is on no tile.');
    if (typed.length > MAX_TILES) return t('A word has at most {limit} letters.', { limit: MAX_TILES });
    return typed.length === 0 ? t('Type the word first.') : undefined;
  });

  const addLabel = $derived.by(() => {
    if (problem) return t('Add it to the turn');
    return isBingo
      ? t('Add {points} and {bonus} to the turn', { points: total, bonus: BONUS })
      : t('Add {points} to the turn', { points: total });
  });

  function tap(index: number, letter: WordLetter): void {
    const change = marksBlank ? { blank: !letter.blank } : { premium: nextPremium(letter.premium) };
    marked = letters.with(index, { ...letter, ...change });
    marksBlank = false;
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (problem) return;
    turnEntry.add(total);
    turnEntry.isBingo = isBingo;
    onclose();
  }
</script>

<Dialog title={t('Work out a word')} {onclose}>
  <form class="stack" onsubmit={add}>
    <WordInput label={t('The word')} bind:line={text} />
    <div class="word" data-quick role="group" aria-label={t('Letters')}>
      {#each letters as letter, index (index)}
        {const { face, blank, premium } = $derived(letter)}
        {const { colour, ink } = $derived(squareColours(premium ?? undefined))}
        <button
          type="button"
          style:background="var({colour})"
          style:color="var({ink})"
          aria-label="{index + 1}: {blank ? t('blank {letters}', { letters: face }) : face}{premium
            ? `, ${premiumName(premium)}`
            : ''}"
          onclick={() => tap(index, letter)}
        >
          <Tile {face} {blank} value={valueOf(tileSet, blank ? BLANK : face)} />
          <small>{premium ? `${premium.of === 'word' ? t('word') : t('letter')} ×${premium.times}` : ''}</small>
        </button>
      {/each}
    </div>
    <p class="small soft">
      {marksBlank
        ? t('Tap the letter that is a blank.')
        : t('Tap a new tile that lies on a premium square, and again for the next kind.')}
    </p>
    <div class="row">
      <Button pressed={marksBlank} onclick={() => (marksBlank = !marksBlank)}>{t('Mark a blank')}</Button>
      {#if letters.length >= RACK_SIZE || isBingo}
        <Button pressed={isBingo} onclick={() => (isBingo = !isBingo)}>{t('Bingo')} +{BONUS}</Button>
      {/if}
    </div>
    <p class="sum" role="status" aria-label={t('The word’s score')}>
      {#if !problem}
        {times > 1 ? `(${points.join(' + ')}) × ${times}` : points.join(' + ')} = <strong>{total}</strong>
      {:else if text !== ''}
        {problem}
      {/if}
    </p>
    <Button submit look="primary" disabledBecause={problem}>
      {addLabel}
    </Button>
  </form>
</Dialog>

<style>
  form {
    gap: 0.5rem;
  }
  .word {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    min-height: calc(4.1rem + 8px);
    padding: 4px;
    border-radius: 10px;
    background: var(--felt);
  }
  .word button {
    display: grid;
    justify-items: center;
    width: var(--target);
    padding-top: 2px;
    border-radius: 6px;
    font-size: 2.55rem;
  }
  small {
    height: 1.3rem;
    font-size: 0.62rem;
    font-weight: 900;
    line-height: 1.2rem;
    white-space: nowrap;
  }
  .sum {
    min-height: 1.8rem;
    text-align: center;
  }
  strong {
    font-size: 1.5rem;
  }
</style>
