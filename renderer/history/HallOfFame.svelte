<script lang="ts">
  import Query from './Query.svelte';
  import RecordBook from './RecordBook.svelte';
</script>

<Query question={{ about: 'hall-of-fame' } as const}>
  {#snippet children(records)}
    {#if records.length === 0}
      <section class="card soft" aria-label="Hall of fame">
        The house’s best games, best plays, longest words and fastest times will hang here.
      </section>
    {:else}
      <RecordBook {records} named />
    {/if}
  {/snippet}
</Query>
