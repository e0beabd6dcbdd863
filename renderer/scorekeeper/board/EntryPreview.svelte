<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { makeCoordinate } from '../../../shared/scrabble/board.ts';
  import type { Score } from '../../../shared/scrabble/model.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { arithmetic, mainWord, squareName, wordsOf } from '../../scrabble/common/wording.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { TurnEntry } from '../sheet/turn-entry.svelte.ts';
  import { describeEntry, describeFault, describeWarning, typedLine } from '../sheet/wording.ts';

  interface Props {
    client: TableClient<Scorekeeper>;
    turnEntry: TurnEntry;
    /** Picks one of the places where the typed word fits. */
    onchoose: (choice: number) => void;
  }

  /** What Enter would do with the line, above the places where its word fits or the arrows that step through turns. */
  const { client, turnEntry, onchoose }: Props = $props();
  const { game, nameOf } = $derived(client);
  const { reading, candidate, correction, replaced, warned, choice } = $derived(turnEntry);
  const lookUp = useLookUp();
  const PLACES_SHOWN = 4;

  /** A word that is all of the score shows its working instead. */
  const only = $derived(
    candidate?.score.words.length === 1 && candidate.score.bonus === 0 ? candidate.score.words[0] : undefined,
  );

  function sumsOf({ words, bonus }: Score): string {
    const parts = words.map(({ faces, score }) => `${faces.join('')} ${score}`);
    return (bonus > 0 ? [...parts, bonus] : parts).join(' + ');
  }
</script>

<div class="stack preview">
  <p class="small" role="status" aria-label="What will be entered">
    {#if warned}
      <span class="warning">
        {warned.warnings.map((warning) => describeWarning(warning, nameOf)).join(' ')}
        <strong>If that is what is on the table, press Enter again.</strong>
      </span>
    {:else if reading.kind === 'play' && candidate}
      <span class="sr-only">{candidate.at.direction} from {squareName(candidate.at)}:</span>
      {#if only}
        {only.faces.join('')} <strong>{only.score}</strong> = {arithmetic(only)}
      {:else}
        {sumsOf(candidate.score)} = <strong>{candidate.score.total}</strong>
      {/if}
      {#if reading.differs}
        <span class="warning">but {reading.announced} was announced, and will count.</span>
      {:else if reading.announced === null && !correction && game.gaps.length > 0}
        <span class="warning">Add the score to be sure.</span>
      {/if}
    {:else if reading.kind === 'entry'}
      {describeEntry(reading.entry)} for {nameOf(turnEntry.player)}.
      {#if correction && replaced?.type === 'played' && reading.entry.kind === 'score'}
        <span class="warning">
          {mainWord(replaced)} will leave this board. To keep it, type
          <strong>{typedLine(game, correction.line, reading.entry.points)}</strong>.
        </span>
      {:else if correction}
        Type its word to fill the board in.
      {/if}
    {:else if reading.kind === 'fault'}
      <span class="warning">{describeFault(reading)}</span>
    {:else if correction}
      {correction.type === 'edit' ? 'Correcting' : 'Inserting before'} turn {correction.line + 1}.
    {:else if game.result}
      <span class="soft">Choose a turn to see the board as it was, or to correct it.</span>
    {:else if game.seemsOver}
      <strong>That looks like the end.</strong> Press Enter for the leftover tiles.
    {:else}
      <span class="soft" aria-live="off">
        Type the score (<strong>22</strong>), the word (<strong>JOG</strong>) or both, or start with its square (<strong>
          8G&nbsp;JOG
        </strong>). Put <strong>?</strong> before a blank. Choose a turn to correct it.
      </span>
    {/if}
  </p>
  {#if warned}
    <!-- The warning needs the room. -->
  {:else if reading.kind === 'play' && reading.candidates.length > 1}
    {const first = $derived(choice - (choice % PLACES_SHOWN))}
    <div class="places" role="group" aria-label="Places where it fits">
      {#each reading.candidates.slice(first, first + PLACES_SHOWN) as { at, score }, index (first + index)}
        {const Arrow = $derived(at.direction === 'across' ? ArrowRight : ArrowDown)}
        <Button
          label="{score.total} {makeCoordinate(at)} {at.direction}"
          pressed={first + index === choice}
          onclick={() => onchoose(first + index)}
        >
          <strong>{score.total}</strong>
          <span>{makeCoordinate(at)}<Arrow size="1em" strokeWidth={3} /></span>
        </Button>
      {/each}
      {#if reading.candidates.length > PLACES_SHOWN}
        <Button
          look="quiet"
          shortcut="ArrowDown"
          onclick={() => onchoose(first + PLACES_SHOWN < reading.candidates.length ? first + PLACES_SHOWN : 0)}
        >
          <strong>More</strong>
          <span>{choice + 1} of {reading.candidates.length}</span>
        </Button>
      {/if}
    </div>
  {:else if correction?.type === 'edit'}
    {const { line } = $derived(correction)}
    {const words = $derived(candidate ? wordsOf(candidate) : [])}
    <div class="stepper">
      <Button
        icon={ChevronLeft}
        label="Previous turn"
        shortcut="ArrowUp"
        disabledBecause={line === 0 ? 'This is the first turn.' : undefined}
        onclick={() => turnEntry.correct('edit', line - 1)}
      />
      <strong class="small">Turn {line + 1} of {game.turns.length}</strong>
      <Button
        icon={ChevronRight}
        label="Next turn"
        shortcut="ArrowDown"
        disabledBecause={line + 1 < game.turns.length ? undefined : 'This is the last turn.'}
        onclick={() => turnEntry.correct('edit', line + 1)}
      />
      {#if words.length > 0 && lookUp.isOpen}
        <Button look="tool" icon={BookOpen} onclick={() => lookUp.show(words)}>Meaning</Button>
      {/if}
    </div>
  {/if}
</div>

<style>
  /* Room for a row of buttons under the words, so that nothing beneath moves while one types. */
  .preview {
    align-content: space-between;
    gap: 0.2rem;
    min-height: 4.3rem;
  }
  p {
    padding: 0 0.2rem;
  }
  .warning {
    color: var(--bad);
  }
  .places {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
  }
  .places > :global(button) {
    padding: 0;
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
  /* In the columns of the tools beneath, so that the arrows stay put from turn to turn. */
  .stepper {
    display: grid;
    grid-template-columns: auto 1fr auto calc((100% - 0.9rem) / 4);
    align-items: center;
    gap: 0.3rem;
    text-align: center;
  }
</style>
