<script lang="ts" module>
  import { startLesson } from '../../learn/lesson-host.svelte.ts';
  import LessonScreen from '../../learn/LessonScreen.svelte';
  import { language } from '../../locale/language.ts';
  import { t } from '../../locale/messages.ts';
  import type { LessonIntro } from '../../table/game-page.ts';
  import { CALLS } from '../common/Burst.svelte';
  import Screen from '../play/Screen.svelte';
  import Results from '../results/Results.svelte';
  import { usualRules } from './guide.ts';
  import { bananagramsLesson } from './lesson.ts';
  import { ENGLISH_SCRIPT, SCRIPTS } from './scripts.ts';

  export const intro: LessonIntro = {
    word: CALLS.peel,
    text: t('A first game in five short steps. Build a crossword, peel, dump an awkward tile, and call Bananas.'),
    usualRules: usualRules(),
  };
</script>

<script lang="ts">
  const lesson = bananagramsLesson(SCRIPTS[language] ?? ENGLISH_SCRIPT);
  const client = startLesson('bananagrams', lesson);
  const { result } = $derived(client.game);
</script>

<LessonScreen {lesson} {client}>
  {#snippet children(skip, next)}
    {#if result}
      <main><Results {client} {result} isNews>{@render next()}</Results></main>
    {:else}
      <Screen {client} menu={skip} />
    {/if}
  {/snippet}
</LessonScreen>

<style>
  main {
    max-width: 64rem;
    margin: auto;
    padding: clamp(0.75rem, 3vmin, 2rem);
  }
</style>
