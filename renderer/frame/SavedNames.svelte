<script lang="ts">
  import type { PersonSummary } from '../../shared/protocol/views.ts';
  import Avatar from '../ui/Avatar.svelte';

  /** The people whom the house knows, narrowed by what has been typed. */
  const { people, typed, onpick }: { people: readonly PersonSummary[]; typed: string; onpick: (name: string) => void } =
    $props();

  const MOST_SHOWN = 12;
  const fitting = $derived(people.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase())));
</script>

{#if fitting.length > 0}
  <div class="row" role="group" aria-label="Saved names">
    {#each fitting.slice(0, MOST_SHOWN) as person (person.id)}
      <button type="button" onclick={() => onpick(person.name)}>
        <Avatar {...person} />
        <span class="clip">{person.name}</span>
      </button>
    {/each}
    {#if fitting.length > MOST_SHOWN}<span class="small soft">Type to find the rest.</span>{/if}
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    max-width: min(100%, 14rem);
    min-height: var(--target);
    padding: 0 0.9rem 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--target);
    background: var(--paper-sunk);
    font-weight: 800;
  }
  button:hover {
    border-color: var(--line-strong);
  }
</style>
