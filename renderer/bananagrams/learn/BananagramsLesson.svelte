<script lang="ts">
  import { LessonHost } from '../../learn/lesson-host.svelte.ts';
  import LessonScreen from '../../learn/LessonScreen.svelte';
  import Onward from '../../learn/Onward.svelte';
  import Skip from '../../learn/Skip.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { TableClient } from '../../table/client.svelte.ts';
  import Screen from '../play/Screen.svelte';
  import Results from '../results/Results.svelte';
  import { bananagramsLesson as lesson } from './lesson.ts';

  const practice = new LessonHost(useHost(), 'bananagrams', lesson);
  const client = new TableClient(practice, () => practice.table);
  const { result } = $derived(client.game);
  $effect(() => () => practice.close());
</script>

<LessonScreen coaching={lesson.coach(client.game)} steps={lesson.steps}>
  {#if result}
    <main><Results {client} {result}><Onward kind="bananagrams" /></Results></main>
  {:else}
    <Screen {client}>
      {#snippet menu()}<Skip />{/snippet}
    </Screen>
  {/if}
</LessonScreen>

<style>
  main {
    max-width: 64rem;
    margin: auto;
    padding: clamp(0.75rem, 3vmin, 2rem);
  }
</style>
