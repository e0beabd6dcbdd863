<script lang="ts">
  import { LessonHost } from '../../learn/lesson-host.svelte.ts';
  import LessonScreen from '../../learn/LessonScreen.svelte';
  import Onward from '../../learn/Onward.svelte';
  import Skip from '../../learn/Skip.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { TableClient } from '../../table/client.svelte.ts';
  import { playCues } from '../play/announcements.svelte.ts';
  import Table from '../play/Table.svelte';
  import { scrabbleLesson as lesson } from './lesson.ts';

  const practice = new LessonHost(useHost(), 'scrabble', lesson);
  const client = new TableClient(practice, () => practice.table);
  playCues(client);
  $effect(() => () => practice.close());
</script>

<LessonScreen coaching={lesson.coach(client.game)} steps={lesson.steps}>
  <Table {client}>
    {#snippet menu()}<Skip />{/snippet}
    {#snippet whenOver()}<Onward kind="scrabble" />{/snippet}
  </Table>
</LessonScreen>
