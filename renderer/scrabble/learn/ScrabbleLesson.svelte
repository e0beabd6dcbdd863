<script lang="ts" module>
  import { startLesson } from '../../learn/lesson-host.svelte.ts';
  import LessonScreen from '../../learn/LessonScreen.svelte';
  import { t } from '../../locale/messages.ts';
  import type { LessonIntro } from '../../table/game-page.ts';
  import { playCues } from '../play/announcements.svelte.ts';
  import Table from '../play/Table.svelte';
  import { usualRules } from './guide.ts';
  import { scrabbleLesson as lesson } from './lesson.ts';

  export const intro: LessonIntro = {
    word: 'HOME',
    text: t(
      'A first game in five short steps. Lay a word, join on, use a blank, challenge, and go out with all seven.',
    ),
    usualRules: usualRules(),
  };
</script>

<script lang="ts">
  const client = startLesson('scrabble', lesson);
  playCues(client);
</script>

<LessonScreen {lesson} {client}>
  {#snippet children(skip, next)}
    <Table {client} menu={skip} whenOver={next} />
  {/snippet}
</LessonScreen>
