<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { CoachedChoice } from '../../../shared/scrabble/advice.ts';
  import { leadBefore, lossOf, scoreOf } from '../../../shared/scrabble/grades.ts';
  import { formatSigned } from '../../ui/format.ts';
  import { describeChoice } from '../common/wording.ts';
  import { choicesWith } from './choices.ts';
  import type { Graded } from './moves.ts';
  import { percent } from './wording.ts';

  interface Props {
    graded: Graded;
    made: CoachedChoice;
    /** The one on the board. */
    shown: CoachedChoice;
    onshow: (choice: CoachedChoice) => void;
  }

  const { graded, made, shown, onshow }: Props = $props();
  const choices = $derived(choicesWith(graded, made));
  const { isExact } = $derived(graded.coaching);
  const best = $derived(itemAt(graded.coaching.best, 0));
</script>

<div role="group" aria-label="Best choices">
  <p class="line small soft" aria-hidden="true">
    <span>Choice</span><span>Keeps</span><span>Score</span><span>
      {best.winChance === undefined ? 'Cost' : isExact ? 'Ends' : 'Wins'}
    </span>
  </p>
  {#each choices as choice, index (index)}
    <button class="line" aria-pressed={choice === shown} onclick={() => onshow(choice)}>
      <span class="name">
        <strong class="clip">{describeChoice(choice)}</strong>
        {#if choice === made}<em>chosen</em>{:else if choice === best}<em>best</em>{/if}
      </span>
      <span class="small soft"><span class="sr-only">keeps</span> {choice.leave.join('')}</span>
      <span><span class="sr-only">scores</span> {choice === made && graded.turn.withdrawn ? 0 : scoreOf(choice)}</span>
      {#if choice.winChance === undefined}
        <span><span class="sr-only">costs</span> {Math.round(lossOf(best, choice).points)}</span>
      {:else if isExact}
        <span>
          <span class="sr-only">ends with a lead of</span>
          {formatSigned(Math.round(leadBefore(graded.turn) + (choice.spread ?? 0)))}
        </span>
      {:else}
        <span><span class="sr-only">wins</span> {percent(choice.winChance)}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .line {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem 2.8rem 3.3rem;
    align-items: center;
    width: 100%;
    padding: 0 0.4rem;
    border-radius: 10px;
    text-align: right;
  }
  button.line {
    min-height: var(--target);
  }
  .line > :first-child {
    text-align: left;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.35rem;
  }
  [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  em {
    color: var(--accent-ink);
    font-size: 0.8em;
    font-style: normal;
    line-height: 1;
  }
</style>
