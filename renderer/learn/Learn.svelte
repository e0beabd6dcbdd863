<script lang="ts">
  import '../link/zod-config.ts';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import type { Component } from 'svelte';
  import Word from '../board/Word.svelte';
  import KeyList from '../frame/guide/KeyList.svelte';
  import RuleList from '../frame/guide/RuleList.svelte';
  import Page from '../frame/Page.svelte';
  import { housePath, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import type { GameGuide, GamePage, LessonIntro } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    rest: string;
    lessons: readonly { page: GamePage; Lesson: Component; intro: LessonIntro }[];
    guides: readonly { page: GamePage; guide: GameGuide }[];
  }

  /** One game's lesson, or else the list of lessons, with the usual rules and every key. */
  const { rest, lessons, guides }: Props = $props();
  const Lesson = $derived(lessons.find(({ page }) => page.kind === rest)?.Lesson);
</script>

{#if Lesson}
  <Lesson />
{:else}
  <Page title={t('How to play')}>
    {#each lessons as { page: { kind, title }, intro } (kind)}
      <section class="card stack" aria-label={title}>
        <header class="row">
          <h2>{title}</h2>
          <span class="tiles" aria-hidden="true"><Word faces={Array.from(intro.word)} /></span>
        </header>
        <p class="soft">{intro.text}</p>
        <Button look="primary" icon={GraduationCap} onclick={() => navigate(housePath(`/learn/${kind}`))}>
          {t('Learn {title}', { title })}
        </Button>
        <details>
          <summary>{t('The usual rules of {title}', { title })}</summary>
          <div class="stack">
            <RuleList sections={intro.usualRules} />
            <p class="small soft">{t('A table may choose otherwise. Rules, in its menu, says how it plays.')}</p>
          </div>
        </details>
      </section>
    {/each}
    <section class="card full-width keys" aria-label={t('Keys')}>
      <h2>{t('Keys')}</h2>
      <div><KeyList games={guides} /></div>
    </section>
  </Page>
{/if}

<style>
  header {
    justify-content: space-between;
  }
  .tiles {
    display: flex;
    font-size: 2.1rem;
  }
  details {
    margin-bottom: -0.5rem;
  }
  .keys div {
    columns: 22rem;
    column-gap: 2.5rem;
  }
  .keys div > :global(section) {
    padding-top: 0.75rem;
    break-inside: avoid;
  }
</style>
