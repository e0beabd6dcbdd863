<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { BONUS } from '../../../shared/scrabble/constants.ts';
  import type { Candidate } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
  import { rich, t } from '../../locale/messages.ts';
  import { formatCoordinate, squareName } from '../../scrabble/common/coordinates.ts';
  import { wordsOf } from '../../scrabble/common/wording.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { formatOrdinal, listed } from '../../ui/format.ts';
  import EntryStatus from '../sheet/EntryStatus.svelte';
  import UndoButtons from '../sheet/UndoButtons.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { describeFault, sumsOf } from '../sheet/wording.ts';

  /** What Enter would do with the line, above a row of buttons for it: places, the bingo, other turns, or undo. */
  const { client, turnEntry }: Pick<WayProps, 'client' | 'turnEntry'> = $props();
  const { game } = $derived(client);
  const { reading, places, candidate, correction, change, isUnedited, warnings, choice } = $derived(turnEntry);
  const lookUp = useLookUp();
  const PLACES_SHOWN = 4;
  const EXAMPLE = {
    word: t('JOG'),
    placed: `${formatCoordinate({ row: 7, col: 6, direction: 'across' })}\u00a0${t('JOG')}`,
  };

  /** A word that is all of the score shows its working instead. */
  const only = $derived(
    candidate?.score.words.length === 1 && candidate.score.bonus === 0 ? candidate.score.words[0] : undefined,
  );

  /** "blank R", or "blank 2nd E" where the word has the letter twice. */
  function blanksOf({ blanks, score }: Candidate): string {
    const faces = score.words[0]?.faces ?? [];
    const names = blanks.map(({ face, position }) => {
      const nth = faces.slice(0, position).filter((other) => other === face).length;
      const isAlone = faces.indexOf(face) === faces.lastIndexOf(face);
      return isAlone ? face : t('{nth} {letter}', { nth: formatOrdinal(nth), letter: face });
    });
    return names.length > 0 ? t('blank {letters}', { letters: listed(names) }) : '';
  }

  function startOf({ at }: Candidate): string {
    const square = squareName(at);
    return at.direction === 'across' ? t('across from {square}', { square }) : t('down from {square}', { square });
  }
</script>

{#snippet exampleScore()}<strong>22</strong>{/snippet}
{#snippet word()}<strong>{EXAMPLE.word}</strong>{/snippet}
{#snippet placed()}<strong>{EXAMPLE.placed}</strong>{/snippet}
{#snippet mark()}<strong>{BLANK}</strong>{/snippet}

<div class="stack preview">
  <EntryStatus {client} {turnEntry}>
    {#if reading.kind === 'play' && candidate}
      <span class="sr-only">{startOf(candidate)}:</span>
      {#if only}
        {only.faces.join('')} <strong>{only.score}</strong> = {sumsOf(candidate.score)}
      {:else}
        {sumsOf(candidate.score)} = <strong>{candidate.score.total}</strong>
      {/if}
      {candidate.blanks.length > 0 ? `(${blanksOf(candidate)})` : ''}
      {#if reading.differs}
        <span class="warning">
          {t('but {score} was announced, and will count.', { score: reading.announced ?? 0 })}
        </span>
      {:else if reading.announced === null && !correction && game.gaps.length > 0}
        <span class="soft">· {t('Add the score to be sure, or tap where it starts.')}</span>
      {/if}
    {:else if reading.kind === 'play'}
      {t('To put the word on the board, tap the square where it starts.')}
    {:else if reading.kind === 'fault'}
      <span class="warning">{describeFault(reading)}</span>
    {:else if change}
      <!-- It has been said already. -->
    {:else if correction}
      {const number = $derived(correction.line + 1)}
      {correction.type === 'edit'
        ? t('Correcting turn {number}.', { number })
        : t('Inserting before turn {number}.', { number })}
      {turnEntry.replaced?.type === 'scored' ? t('Type its word to fill the board in.') : ''}
    {:else if game.result}
      <span class="soft">{t('Choose a turn to see it on the board, or to correct it.')}</span>
    {:else if game.seemsOver}
      <strong>{t('That looks like the end.')}</strong> {t('Press Enter for the leftover tiles.')}
    {:else if game.undo || game.redo}
      <span class="soft" aria-live="off">{t('Type the score or the word. Choose a turn to correct it.')}</span>
    {:else}
      <span class="soft" aria-live="off">
        <Sentence
          parts={rich(
            'Type the score ({score}), the word ({word}) or both, or start with its square ({placed}). Put {mark} before a blank. Choose a turn to correct it.',
            { score: exampleScore, word, placed, mark },
          )}
        />
      </span>
    {/if}
  </EntryStatus>
  {#if warnings.length > 0}
    <!-- The warning needs the room. -->
  {:else if places.length > 1 && !isUnedited}
    {const first = $derived(choice - (choice % PLACES_SHOWN))}
    <div class="places" role="group" aria-label={t('Places where it fits')}>
      {#each places.slice(first, first + PLACES_SHOWN) as place, index (first + index)}
        {const { at, score } = $derived(place)}
        {const Arrow = $derived(at.direction === 'across' ? ArrowRight : ArrowDown)}
        {const blanks = $derived(blanksOf(place))}
        <Button
          label="{score.total} {formatCoordinate(at)} {at.direction === 'across' ? t('across') : t('down')}{blanks &&
            `, ${blanks}`}"
          pressed={first + index === choice}
          onclick={() => (turnEntry.choice = first + index)}
        >
          <strong>{score.total}</strong>
          <span>{formatCoordinate(at)}<Arrow size="1em" strokeWidth={3} /></span>
          {#if blanks}<span class="blanks">{blanks}</span>{/if}
        </Button>
      {/each}
      {#if places.length > PLACES_SHOWN}
        <Button
          look="quiet"
          shortcut="ArrowDown"
          onclick={() => (turnEntry.choice = first + PLACES_SHOWN < places.length ? first + PLACES_SHOWN : 0)}
        >
          <strong>{t('More')}</strong>
          <span>{t('{number} of {all}', { number: choice + 1, all: places.length })}</span>
        </Button>
      {/if}
    </div>
  {:else if turnEntry.showsBingo || (reading.kind === 'entry' && reading.entry.kind === 'score' && !isUnedited)}
    <div>
      <Button pressed={turnEntry.isBingo} onclick={() => turnEntry.toggleBingo()}>{t('Bingo')} +{BONUS}</Button>
    </div>
  {:else if correction?.type === 'edit'}
    {const { line } = $derived(correction)}
    {const words = $derived(candidate ? wordsOf(candidate) : [])}
    <div class="stepper">
      <Button
        icon={ChevronLeft}
        label={t('Previous turn')}
        shortcut="ArrowUp"
        disabledBecause={line === 0 ? t('This is the first turn.') : undefined}
        onclick={() => turnEntry.correct('edit', line - 1)}
      />
      <strong class="small">{t('Turn {number} of {all}', { number: line + 1, all: game.turns.length })}</strong>
      <Button
        icon={ChevronRight}
        label={t('Next turn')}
        shortcut="ArrowDown"
        disabledBecause={line + 1 < game.turns.length ? undefined : t('This is the last turn.')}
        onclick={() => turnEntry.correct('edit', line + 1)}
      />
      {#if words.length > 0 && lookUp.isOpen}
        <Button look="tool" icon={BookOpen} onclick={() => lookUp.show(words)}>{t('Meaning')}</Button>
      {/if}
    </div>
  {:else if !correction && (game.undo || game.redo)}
    <UndoButtons {client} {turnEntry} />
  {/if}
</div>

<style>
  /* Room for a row of buttons under the words, so that nothing beneath moves while one types. */
  .preview {
    align-content: space-between;
    gap: 0.2rem;
    min-height: 4.3rem;
  }
  .places {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
  }
  .places > :global(button) {
    padding: 0.15rem 0;
  }
  .places span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    color: var(--ink-soft);
    font-size: 0.72rem;
    line-height: 1.1;
  }
  .places .blanks {
    color: inherit;
    white-space: normal;
  }
  /* In the columns of the tools beneath, so that the arrows stay put from turn to turn. */
  .stepper {
    display: grid;
    grid-template-columns: auto 1fr auto calc((100% - 0.9rem) / 4);
    align-items: center;
    gap: 0.3rem;
    text-align: center;
  }
</style>
