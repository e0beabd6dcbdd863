<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { CoachedChoice } from '../../../shared/scrabble/advice.ts';
  import { leadBefore, lossOf, scoreOf } from '../../../shared/scrabble/grades.ts';
  import { t } from '../../locale/messages.ts';
  import { formatPercent, formatSigned } from '../../ui/format.ts';
  import { describeChoice } from '../common/wording.ts';
  import { choicesWith } from './choices.ts';
  import type { Graded } from './moves.ts';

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

<div role="group" aria-label={t('Best choices')}>
  <p class="line small soft" aria-hidden="true">
    <span>{t('Choice')}</span><span>{t('Keeps')}</span><span>{t('Score')}</span><span>
      {best.winChance === undefined ? t('Cost') : isExact ? t('Ends') : t('Wins')}
    </span>
  </p>
  {#each choices as choice, index (index)}
    <button class="line" aria-pressed={choice === shown} onclick={() => onshow(choice)}>
      <span class="name">
        <strong class="clip">{describeChoice(choice)}</strong>
        {#if choice === made}<em>{t('chosen')}</em>{:else if choice === best}<em>{t('best')}</em>{/if}
      </span>
      <span class="small soft"><span class="sr-only">{t('keeps')}</span> {choice.leave.join('')}</span>
      <span>
        <span class="sr-only">{t('scores')}</span>
        {choice === made && graded.turn.withdrawn ? 0 : scoreOf(choice)}
      </span>
      {#if choice.winChance === undefined}
        <span><span class="sr-only">{t('costs')}</span> {Math.round(lossOf(best, choice).points)}</span>
      {:else if isExact}
        <span>
          <span class="sr-only">{t('ends with a lead of')}</span>
          {formatSigned(Math.round(leadBefore(graded.turn) + (choice.spread ?? 0)))}
        </span>
      {:else}
        <span><span class="sr-only">{t('wins')}</span> {formatPercent(choice.winChance)}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .line {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem 3.3rem 3.3rem;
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
