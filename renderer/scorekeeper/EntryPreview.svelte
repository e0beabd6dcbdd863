<script lang="ts">
  import type { Score } from '../../shared/scrabble/model.ts';
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import { arithmetic, mainWord, squareName } from '../scrabble/common/wording.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import type { TurnEntry } from './turn-entry.svelte.ts';
  import { describeEntry, describeFault, describeWarning, typedLine } from './wording.ts';

  /** What Enter would do with the line as it stands. */
  const { client, turnEntry }: { client: TableClient<Scorekeeper>; turnEntry: TurnEntry } = $props();
  const { game, nameOf } = $derived(client);
  const { reading, candidate, correction, replaced, warned } = $derived(turnEntry);

  /** A word that is all of the score shows its working instead. */
  const only = $derived(
    candidate?.score.words.length === 1 && candidate.score.bonus === 0 ? candidate.score.words[0] : undefined,
  );

  function sumsOf({ words, bonus }: Score): string {
    const parts = words.map(({ faces, score }) => `${faces.join('')} ${score}`);
    return (bonus > 0 ? [...parts, bonus] : parts).join(' + ');
  }
</script>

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

<style>
  p {
    padding: 0 0.2rem;
  }
  .warning {
    color: var(--bad);
  }
</style>
