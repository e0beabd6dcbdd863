<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { playCues } from '../scrabble/cues.svelte.ts';
  import Table from '../scrabble/Table.svelte';
  import { TableClient } from '../table/client.svelte.ts';
  import Coach from './Coach.svelte';
  import { scrabbleLesson as lesson } from './lessons/scrabble-lesson.ts';
  import Onward from './Onward.svelte';
  import { LessonHost } from './practice.svelte.ts';
  import Skip from './Skip.svelte';

  const practice = new LessonHost(useHost(), 'scrabble', lesson);
  const sitting = new TableClient(practice, () => practice.table);
  playCues(sitting);
  $effect(() => () => practice.close());
</script>

<Coach coaching={lesson.coach(sitting.game)} steps={lesson.steps}>
  <Table client={sitting}>
    {#snippet menu()}<Skip />{/snippet}
    {#snippet whenOver()}<Onward kind="scrabble" />{/snippet}
  </Table>
</Coach>
