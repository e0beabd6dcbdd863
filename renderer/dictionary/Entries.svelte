<script lang="ts">
  import Query from '../frame/Query.svelte';
  import { showMeaning, type MeaningRequest } from '../table/look-up.svelte.ts';
  import Entry from './Entry.svelte';

  const { words, table, list }: MeaningRequest = $props();
</script>

{#each words as word, index (word)}
  {#if index > 0}<hr />{/if}
  <Query question={{ about: 'word', word, table, list }}>
    {#snippet children(entry)}<Entry {entry} onstem={(stem) => showMeaning(stem, table, list)} />{/snippet}
  </Query>
{/each}

<style>
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
