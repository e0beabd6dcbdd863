<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { flushSync, type Snippet } from 'svelte';
  import { PUZZLE_KINDS } from '../../shared/puzzles/constants.ts';
  import type { PuzzleResult } from '../../shared/puzzles/schemas.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { notify } from '../ui/notice.svelte.ts';
  import type { PuzzleClient } from './client.svelte.ts';
  import Finishers from './Finishers.svelte';
  import { LiveAnswer } from './live-answer.svelte.ts';
  import { goToDay, goToPuzzle } from './routes.ts';
  import Streak from './Streak.svelte';
  import { praise, PUZZLES, sharedText } from './wording.ts';

  /** A finished puzzle: how it went, for this person and for the house, and what to do next. `children` tell the answer. */
  const { client, result, children }: { client: PuzzleClient; result: PuzzleResult; children: Snippet } = $props();
  const { date, kind } = $derived(client);
  const host = useHost();
  const today = $derived(host.view?.lobby?.puzzles);
  const streak = $derived(today?.date === date ? today.streak : 0);

  const answer = new LiveAnswer(host, () => ({ about: 'puzzle-day', date }) as const);
  const day = $derived(answer.current?.ok ? answer.current.value : undefined);
  const statuses = $derived(day?.week.find((other) => other.date === date)?.statuses);
  const next = $derived(PUZZLE_KINDS.find((other) => statuses?.[other] === 'new' || statuses?.[other] === 'begun'));

  const text = $derived(sharedText(kind, date, result, streak));
  let isSharing = $state(false);
  let field: HTMLTextAreaElement | undefined = $state();

  /** Phones reach the house over plain HTTP, where only a selection can be copied. It stays, to be copied by hand. */
  function share(): void {
    flushSync(() => (isSharing = true));
    field?.focus();
    field?.setSelectionRange(0, text.length);
    const isCopied = document.execCommand('copy');
    notify(
      isCopied ? t('Copied. Paste it into any message.') : t('Copy the selected text, and paste it into any message.'),
    );
  }
</script>

<section class="card stack" aria-label={t('Result')}>
  <div class="one-row">
    <div class="grow">
      <h2 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{praise(result)}</h2>
      <p>{@render children()}</p>
    </div>
    {#if streak > 0}<Streak days={streak} />{/if}
  </div>
  {#if result.solved && !result.onTheDay}
    <p class="small soft">
      {t('A past day’s puzzle does not add to a streak.')}
    </p>
  {/if}
  <div class="row">
    <Button icon={Share} onclick={share}>{t('Share')}</Button>
    {#if next}
      <Button look="primary" onclick={() => goToPuzzle(date, next)}>
        {t('Next: {title}', { title: PUZZLES[next].title })}
      </Button>
    {:else}
      <Button look="primary" onclick={() => goToDay(date)}>{t('Done')}</Button>
    {/if}
  </div>
  {#if isSharing}
    <textarea bind:this={field} readonly aria-label={t('Your result')} rows={text.split('\n').length} value={text}
    ></textarea>
  {/if}
  {#if day}<Finishers finishers={day.finishers[kind]} />{/if}
</section>

<style>
  section {
    align-self: start;
    width: 100%;
    max-width: 31rem;
    margin: 0.25rem auto 0;
    padding: 0.8rem;
    box-shadow: 0 2px 0 var(--line);
  }
  h2 {
    font-size: 1.6rem;
    font-weight: 900;
  }
  .row > :global(*) {
    flex: auto;
  }
  textarea {
    padding: 0.5rem 0.75rem;
    border: 0;
    border-radius: 10px;
    background: var(--paper-sunk);
    color: inherit;
    font: inherit;
    resize: none;
  }
</style>
