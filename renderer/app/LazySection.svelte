<script lang="ts">
  import type { Component } from 'svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import type { Section } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { digitalGames, useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';

  /** One of the screens that a phone fetches only when it is wanted, with what each game adds to it. */
  const { section, rest }: { section: Section; rest: string } = $props();
  const games = useGames();
  const pages = Object.values(games);

  const PUZZLE_SCREENS = {
    scrabble: () => import('../scrabble/puzzle/ScrabblePuzzle.svelte'),
    bananagrams: () => import('../bananagrams/puzzle/BananagramsPuzzle.svelte'),
  };

  function loadHistory() {
    const histories = pages.map(async (page) => ({ page, history: (await page.loadHistory()).default }));
    return Promise.all([import('../history/History.svelte'), Promise.all(histories)]);
  }

  async function loadLearn() {
    // First, because it configures zod, which must be done before a lesson's engine builds its schemas.
    const { default: Learn } = await import('../learn/Learn.svelte');
    const lessons = digitalGames(games).map(async (page) => {
      const { default: Lesson, intro } = await page.loadLesson();
      return { page, Lesson, intro };
    });
    const guides = pages.map(async (page) => ({ page, guide: (await page.loadGuide()).default }));
    return Promise.all([Learn, Promise.all(lessons), Promise.all(guides)]);
  }
</script>

{#if section === 'history'}
  {#await loadHistory() then [{ default: History }, histories]}
    <History {rest} {histories} />
  {:catch}
    {@render failed()}
  {/await}
{:else if section === 'learn'}
  {#await loadLearn() then [Learn, lessons, guides]}
    <Learn {rest} {lessons} {guides} />
  {:catch}
    {@render failed()}
  {/await}
{:else if section === 'puzzles'}
  {#await import('../puzzles/Puzzles.svelte') then { default: Puzzles }}
    <Puzzles {rest} screens={PUZZLE_SCREENS} />
  {:catch}
    {@render failed()}
  {/await}
{:else if section === 'practice'}
  {@render plain(import('../scrabble/practice/Practice.svelte'))}
{:else if section === 'dictionary'}
  {@render plain(import('../dictionary/Dictionary.svelte'))}
{:else}
  {@render plain(import('../house/House.svelte'))}
{/if}

{#snippet plain(module: Promise<{ default: Component<{ rest: string }> }>)}
  {#await module then { default: Screen }}
    <Screen {rest} />
  {:catch}
    {@render failed()}
  {/await}
{/snippet}

{#snippet failed()}
  <MessageScreen title={t('This screen could not be fetched')}>
    <p class="soft">{t('The host did not answer.')}</p>
    <Button look="primary" onclick={() => location.reload()}>{t('Try again')}</Button>
  </MessageScreen>
{/snippet}
