<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import type { Choice, Coaching, ReviewedTurn } from '../../../shared/scrabble/advice.ts';
  import { t } from '../../locale/messages.ts';
  import type { NameOf } from '../../table/seats.ts';
  import { describeChoice } from '../common/wording.ts';
  import GradeMark from './GradeMark.svelte';
  import { describeCost, describeProof, describeReasons, nameGrade } from './wording.ts';

  interface Props {
    turn: ReviewedTurn;
    choice: Choice;
    coaching: Coaching;
    nameOf: NameOf;
    /** A longer look may still change the grade. */
    isFirstLook?: boolean;
  }

  /** The grade of one choice, and why. */
  const { turn, choice, coaching, nameOf, isFirstLook = false }: Props = $props();
  const reasons = $derived(describeReasons(coaching));
  const proof = $derived(describeProof(turn, coaching, nameOf));
</script>

<div class="verdict">
  <span class="mark"><GradeMark grade={coaching.grade} /></span>
  <p class="row">
    <strong class="grade">{nameGrade(coaching)}</strong>
    <span class="choice">{describeChoice(choice)}</span>
    {#if isFirstLook}<span class="small soft">{t('First look')}</span>{/if}
  </p>
  {#if reasons}<p>{reasons}</p>{/if}
  <p class="small soft">{describeCost(coaching)}</p>
  {#if proof}
    <p class="small soft"><strong class="proved"><BadgeCheck size="1.2em" /> {t('Proved.')}</strong> {proof}</p>
  {/if}
</div>

<style>
  .verdict {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 0.1rem 0.6rem;
  }
  .mark {
    grid-row: span 2;
    font-size: 1.3rem;
  }
  p {
    grid-column: 2;
  }
  .row {
    align-items: baseline;
    row-gap: 0;
  }
  .choice {
    flex: auto;
  }
  .grade {
    font-size: 1.2rem;
  }
  .proved {
    color: var(--good);
  }
  .proved :global(svg) {
    vertical-align: -0.25em;
  }
</style>
