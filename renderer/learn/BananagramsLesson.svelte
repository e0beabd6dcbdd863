<script lang="ts">
  import Results from '../bananagrams/Results.svelte';
  import Screen from '../bananagrams/Screen.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { TableClient } from '../table/client.svelte.ts';
  import Coach from './Coach.svelte';
  import { bananagramsLesson as lesson } from './lessons/bananagrams-lesson.ts';
  import Onward from './Onward.svelte';
  import { LessonHost } from './practice.svelte.ts';
  import Skip from './Skip.svelte';

  const practice = new LessonHost(useHost(), 'bananagrams', lesson);
  const sitting = new TableClient(practice, () => practice.table);
  const { result } = $derived(sitting.game);
  $effect(() => () => practice.close());
</script>

<Coach coaching={lesson.coach(sitting.game)} steps={lesson.steps}>
  {#if result}
    <main><Results client={sitting} {result}><Onward kind="bananagrams" /></Results></main>
  {:else}
    <Screen client={sitting}>
      {#snippet menu()}<Skip />{/snippet}
    </Screen>
  {/if}
</Coach>

<style>
  main {
    max-width: 64rem;
    margin: auto;
    padding: clamp(0.75rem, 3vmin, 2rem);
  }
</style>
