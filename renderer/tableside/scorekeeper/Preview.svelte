<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { makeCoordinate } from '../../../shared/scrabble/coordinate.ts';
  import type { Score } from '../../../shared/scrabble/score.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
  import { arithmetic, wordsOf } from '../../scrabble/narration.ts';
  import { squareName } from '../../scrabble/speech.ts';
  import { useLookUp } from '../../table/look-up.ts';
  import type { Sitting } from '../../table/sitting.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { Pencil } from './pencil.svelte.ts';
  import { wordEntry, wordFault, wordWarning } from './wording.ts';

  /** What Enter would do with the line as it stands. */
  const { sitting, pencil, onchoose }: { sitting: Sitting<Scorekeeper>; pencil: Pencil; onchoose: () => void } =
    $props();
  const { reading, candidate, correction, warned } = $derived(pencil);

  const lookUp = useLookUp();

  const PLACES_SHOWN = 4;
  const first = $derived(pencil.choice - (pencil.choice % PLACES_SHOWN));

  /** A word that is all of the score shows its working instead. */
  const only = $derived(
    candidate?.score.words.length === 1 && candidate.score.bonus === 0 ? candidate.score.words[0] : undefined,
  );

  function sumsOf({ words, bonus }: Score): string {
    return [...words.map(({ faces, score }) => `${faces.join('')} ${score}`), ...(bonus > 0 ? [bonus] : [])].join(
      ' + ',
    );
  }

  function choose(index: number): void {
    pencil.choice = index;
    onchoose();
  }
</script>

<div class="preview small" role="status" aria-label="What will be entered">
  {#if warned}
    <p class="warning">
      {warned.warnings.map((warning) => wordWarning(warning, sitting.nameOf)).join(' ')}
      <strong>If that is what is on the table, press Enter again.</strong>
    </p>
  {:else if reading.kind === 'play' && candidate}
    <p>
      <span class="unseen">{candidate.at.direction} from {squareName(candidate.at)}:</span>
      {#if only}
        {only.faces.join('')} <strong>{only.score}</strong> = {arithmetic(only)}
      {:else}
        {sumsOf(candidate.score)} = <strong>{candidate.score.total}</strong>
      {/if}
      {#if reading.differs}<span class="warning">but {reading.announced} was announced, and will count.</span>{/if}
    </p>
    {#if correction && lookUp.isOpen && reading.candidates.length === 1}
      <Button icon={BookOpen} onclick={() => candidate && lookUp.show(wordsOf(candidate))}>Meaning</Button>
    {:else if reading.candidates.length > 1}
      <div class="places" role="group" aria-label="Places where it fits">
        {#each reading.candidates.slice(first, first + PLACES_SHOWN) as { at, score }, index (first + index)}
          <Button pressed={first + index === pencil.choice} onclick={() => choose(first + index)}>
            {makeCoordinate(at)}: {score.total}
          </Button>
        {/each}
        {#if reading.candidates.length > PLACES_SHOWN}
          {const { length } = $derived(reading.candidates)}
          <Button
            look="quiet"
            label="More places, of {length}"
            shortcut="ArrowDown"
            onclick={() => choose(first + PLACES_SHOWN < length ? first + PLACES_SHOWN : 0)}
          >
            of {length}
          </Button>
        {/if}
      </div>
    {/if}
  {:else if reading.kind === 'entry'}
    <p>
      {wordEntry(reading.entry)} for {sitting.nameOf(pencil.whose)}.{correction
        ? ' Type its word to fill the board in.'
        : ''}
    </p>
  {:else if reading.kind === 'fault'}
    <p class="warning">{wordFault(reading)}</p>
  {:else if correction}
    <p>{correction.type === 'edit' ? 'Correcting' : 'Inserting before'} turn {correction.line + 1}.</p>
  {:else if sitting.game.result}
    <p class="soft">The game is over. Choose a turn to see the board as it was, or to correct it.</p>
  {:else if sitting.game.seemsOver}
    <p><strong>That looks like the end.</strong> Press Enter for the leftover tiles.</p>
  {:else}
    <p class="soft" aria-live="off">
      Type <strong>24</strong>, or <strong>JOG</strong>, or <strong>JOG 22</strong>, or <strong>8G JOG</strong>. Put
      <strong>?</strong> before a blank. Choose an earlier turn to correct it.
    </p>
  {/if}
</div>

<style>
  .preview {
    min-height: 4.3rem;
    padding: 0 0.2rem;
  }
  .warning {
    color: var(--bad);
  }
  .places {
    display: flex;
    gap: 0.25rem;
    margin-top: 0.2rem;
  }
  .places > :global(button) {
    flex: 0 1 5rem;
    padding: 0;
  }
</style>
