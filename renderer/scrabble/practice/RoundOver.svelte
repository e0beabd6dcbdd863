<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { CardGrade, Drill, DrillSummary } from '../../../shared/protocol/practice.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { housePath, navigate } from '../../link/route.svelte.ts';
  import { t, tc } from '../../locale/messages.ts';
  import { autofocus } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import { burst, confetti } from '../../ui/confetti.ts';
  import { playSound } from '../../ui/sounds.ts';
  import BigWord from '../common/BigWord.svelte';
  import ButtonRow from '../common/ButtonRow.svelte';
  import { isForDrill } from './keys.ts';
  import { describeDue, DRILL_WORDING, whyEmpty } from './wording.ts';

  interface Props {
    drill: Drill;
    list: string;
    /** None if there was no card to deal. */
    grades: readonly CardGrade[];
    onmore: () => void;
  }

  const { drill, list, grades, onmore }: Props = $props();
  const host = useHost();
  const right = $derived(grades.filter((grade) => grade === 'right').length);
  const cheer = $derived(
    right === grades.length
      ? tc('tiles', 'PERFECT')
      : right * 2 >= grades.length
        ? tc('tiles', 'BRAVO')
        : tc('tiles', 'DONE'),
  );
  let felt = $state<HTMLElement>();

  let summaries = $state.raw<readonly DrillSummary[]>([]);
  const own = $derived(summaries.find((summary) => summary.drill === drill));
  const coming = $derived(summaries.filter(({ due, next }) => due > 0 || next));
  const hasMore = $derived(grades.length > 0 && (!own || own.due > 0 || own.seen !== own.cards));
  const leave = (): void => navigate(housePath('/practice'));

  onMount(() => {
    void untrack(() => host.ask({ about: 'drills', list })).then((answer) => answer.ok && (summaries = answer.value));
    if (!felt) return;
    playSound('fanfare');
    if (right === grades.length) confetti();
    else burst(felt);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat && isForDrill(event)) (hasMore ? onmore : leave)();
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label={t('Result')}>
  {#if grades.length > 0}
    <div class="felt" bind:this={felt}><BigWord faces={Array.from(cheer)} look="fresh" /></div>
    <h2 tabindex="-1" {@attach autofocus}>
      {t('{right} of {total} right first time', { right, total: grades.length })}
    </h2>
  {:else if own}
    <h2 tabindex="-1" {@attach autofocus}>{t('Nothing to practise here today')}</h2>
    <p class="soft">
      {whyEmpty(own) ??
        (drill === 'missed-plays' ? t('Your latest games have no new missed plays.') : t('You have seen every card.'))}
    </p>
  {/if}
  {#if coming.length > 0}
    <h3>{t('What comes back')}</h3>
    <ul>
      {#each coming as summary (summary.drill)}
        <li><strong>{DRILL_WORDING[summary.drill].title}</strong> <span>{describeDue(summary)}</span></li>
      {/each}
    </ul>
  {/if}
</section>

<ButtonRow>
  <Button look={hasMore ? 'plain' : 'primary'} onclick={leave}>{t('Done')}</Button>
  {#if hasMore}<Button look="primary" shortcut="Enter" onclick={onmore}>{t('Another round')}</Button>{/if}
</ButtonRow>

<style>
  h2,
  p {
    text-align: center;
  }
  .felt {
    height: min(24vw, 8rem, 22dvh);
    padding: min(5vw, 2rem, 5dvh) 0.5rem;
    border-radius: 12px;
    background: var(--felt);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.75rem;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }
</style>
