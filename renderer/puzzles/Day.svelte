<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { TodaysPuzzles } from '../../shared/protocol/puzzles.ts';
  import { PUZZLE_KINDS } from '../../shared/puzzles/constants.ts';
  import { daysAfter, isDate, WEEK } from '../../shared/puzzles/days.ts';
  import Word from '../board/Word.svelte';
  import Page from '../frame/Page.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t, tc } from '../locale/messages.ts';
  import { listName } from '../locale/names.ts';
  import Button from '../ui/Button.svelte';
  import { describeRefusal } from '../ui/refusals.ts';
  import Finishers from './Finishers.svelte';
  import { LiveAnswer } from './live-answer.svelte.ts';
  import { goToDay, goToPuzzle } from './routes.ts';
  import Streak from './Streak.svelte';
  import Week from './Week.svelte';
  import { longDate, PUZZLES } from './wording.ts';

  /** One day's two puzzles, who has done them, and the way to other days. */
  const { date, today }: { date: string; today: TodaysPuzzles } = $props();
  const answer = new LiveAnswer(useHost(), () => ({ about: 'puzzle-day', date }) as const);
  const ACTIONS = { new: t('Play'), begun: t('Carry on'), solved: t('See result'), missed: t('See answer') };
  const LETTERING = { scrabble: tc('spelt in tiles', 'TOP'), bananagrams: tc('spelt in tiles', 'ALL') };

  function turnWeek(by: number): void {
    const to = daysAfter(date, by * WEEK);
    goToDay(to > today.date ? today.date : to, 'replace');
  }
</script>

<Page title={t('Puzzles')}>
  {#if answer.current?.ok && isDate(date)}
    {const day = $derived(answer.current.value)}
    {const statuses = $derived(day.week.find((other) => other.date === date)?.statuses)}
    <section class="card one-row full-width" aria-label={t('Your days')}>
      <Streak days={today.streak} />
      <p class="grow">
        <strong>{today.streak > 0 ? t('Your streak') : t('Start a streak')}</strong><br />
        <span class="small soft">
          {day.bestStreak > 1
            ? t('Your best is {bestStreak}.', { bestStreak: day.bestStreak })
            : t('Solve one each day.')}
        </span>
      </p>
      <Button icon={ChevronLeft} label={t('A week earlier')} onclick={() => turnWeek(-1)} />
      <Button
        icon={ChevronRight}
        label={t('A week later')}
        disabledBecause={date === today.date ? t('New puzzles come at midnight.') : undefined}
        onclick={() => turnWeek(1)}
      />
    </section>
    <Week week={day.week} chosen={date} />

    <h2 class="full-width">{date === today.date ? t('Today') : longDate(date)}</h2>
    {#each PUZZLE_KINDS as kind (kind)}
      {const { title, task } = PUZZLES[kind]}
      {const status = $derived(statuses?.[kind] ?? 'new')}
      <article class="card" aria-label={title}>
        <div class={['one-row cloth', { banana: kind === 'bananagrams' }]}>
          <span class="lettering" aria-hidden="true"><Word faces={[...LETTERING[kind]]} /></span>
          <div class="grow">
            <h3>{title}</h3>
            <p class="small">{task}</p>
          </div>
        </div>
        <div class="stack">
          <Button
            look={status === 'new' || status === 'begun' ? 'primary' : 'plain'}
            onclick={() => goToPuzzle(date, kind)}
          >
            {ACTIONS[status]}
          </Button>
          <Finishers finishers={day.finishers[kind]} />
        </div>
      </article>
    {/each}
    <p class="small full-width">
      {t(
        'Every house has the same puzzles. They go by {list}, with no house words. Past days do not add to a streak.',
        { list: listName(day.list) },
      )}
    </p>
  {:else if answer.current && !answer.current.ok}
    <section class="card stack full-width">
      <p role="status">{describeRefusal(answer.current.refusal)}</p>
      {#if today.available}
        <Button look="primary" onclick={() => goToDay(today.date, 'replace')}>{t('Today’s puzzles')}</Button>
      {:else}
        <p class="soft">{t('The owner can choose an English, French or Spanish list as the house’s usual one.')}</p>
      {/if}
    </section>
  {/if}
</Page>

<style>
  article {
    overflow: hidden;
  }
  article > .stack {
    padding: 0.75rem;
  }
  .cloth {
    gap: 0.75rem;
    padding: clamp(0.75rem, 3vh, 1.5rem) 0.75rem;
    background: var(--felt);
    color: var(--on-felt);
  }
  .lettering {
    flex: none;
    font-size: clamp(1.9rem, 10vw, 3rem);
    rotate: -4deg;
  }
  h3 {
    font-size: 1.4rem;
    font-weight: 900;
  }
</style>
