<script lang="ts" generics="T extends GameTypes">
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Snippet } from 'svelte';
  import { range } from '../../shared/base/lists.ts';
  import type { GameTypes } from '../../shared/core/game.ts';
  import { goHome, housePath, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Lesson } from './lesson.ts';

  interface Props {
    lesson: Lesson<T>;
    client: TableClient<T>;
    /** The game's screen. It shows `skip` in place of its menu, and `next` once it is over. */
    children: Snippet<[skip: Snippet, next: Snippet]>;
  }

  /** The coach's strip above a game's screen, which makes room for it. */
  const { lesson, client, children }: Props = $props();
  const { steps } = $derived(lesson);
  const { step, title, text } = $derived(lesson.coach(client.game));
  let height = $state(0);
</script>

<aside aria-label={t('Lesson')} bind:offsetHeight={height}>
  <div role="status" aria-label={t('Coach')}>
    <p class="one-row title">
      <strong>{title}</strong>
      <span
        class="steps"
        role="img"
        aria-label={step > steps ? t('The lesson is over') : t('Step {step} of {steps}', { step, steps })}
      >
        {#each range(steps) as index (index)}<span class={{ reached: index < step }}></span>{/each}
      </span>
    </p>
    <p class="text">{text}</p>
  </div>
</aside>
<div style:--above="{height}px">{@render children(skip, next)}</div>

{#snippet skip()}
  <Button look="tool" icon={LogOut} label={t('Skip the lesson')} onclick={() => goHome()}>{t('Skip')}</Button>
{/snippet}

{#snippet next()}
  <div class="row next" {@attach (row) => row.querySelector('button')?.focus({ preventScroll: true })}>
    <Button look="primary" once onclick={() => navigate(housePath(`/new/${client.table.kind}`))}>
      {t('Play a real game')}
    </Button>
    <Button once onclick={() => navigate(housePath('/learn'))}>{t('Learn more')}</Button>
  </div>
{/snippet}

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 3;
    padding: max(0.35rem, env(safe-area-inset-top)) 0.75rem 0.35rem;
    background: var(--paper);
    box-shadow:
      0 2px 0 var(--accent),
      var(--shadow);
    font-size: clamp(0.85rem, min(3.9vw, 2.2vh), 1.5rem);
  }
  aside > div {
    max-width: 62em;
    margin: auto;
  }
  .title {
    justify-content: space-between;
    gap: 0.75em;
    color: var(--accent-ink);
    font-size: 1.15em;
  }
  .steps {
    display: flex;
    gap: 0.3em;
  }
  .steps span {
    width: 0.65em;
    height: 0.65em;
    border: 2px solid;
    border-radius: 50%;
  }
  .reached {
    background: currentColor;
  }
  /* Room for the longest, so that the board stays put from step to step. */
  .text {
    min-height: calc(var(--lines, 1) * 1.25em);
    line-height: 1.25;
  }
  @media (max-width: 1100px) {
    .text {
      --lines: 2;
    }
  }
  @media (max-width: 440px) {
    .text {
      --lines: 3;
    }
  }
  .next {
    justify-content: center;
  }
</style>
