<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { PlayerSummary } from '../../shared/protocol/history.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/form/Field.svelte';
  import Select from '../ui/form/Select.svelte';
  import { search } from './search.svelte.ts';

  const host = useHost();
  const games = useGames();
  const { filter } = $derived(search);
  let players = $state.raw<readonly PlayerSummary[]>([]);
  void host.ask({ about: 'players' }).then((answer) => answer.ok && (players = answer.value));
</script>

{#snippet day(label: string, end: 'from' | 'to')}
  <Field {label}>
    {#snippet children(id)}
      <input
        {id}
        type="date"
        value={filter[end] ?? ''}
        onchange={({ currentTarget }) => search.show({ ...filter, [end]: currentTarget.value })}
      />
    {/snippet}
  </Field>
{/snippet}

<section class="card" role="search" aria-label="Find a game">
  <Select
    label="Person"
    value={filter.person}
    choices={[[undefined, 'Anyone'], ...players.map(({ person, name }) => [person, name] as const)]}
    onchange={(person) => search.show({ ...filter, person })}
  />
  <Select
    label="Game"
    value={filter.kind}
    choices={[[undefined, 'Any game'], ...Object.values(games).map(({ kind, title }) => [kind, title] as const)]}
    onchange={(kind) => search.show({ ...filter, kind })}
  />
  {@render day('From', 'from')}
  {@render day('To', 'to')}
  {#if search.isFiltered}
    <span><Button look="quiet" icon={X} onclick={() => search.show({})}>Show every game</Button></span>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem 0.75rem;
  }
  section :global(label) {
    flex-basis: 100%;
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
  span {
    grid-column: 1 / -1;
  }
  input {
    min-width: 0;
    min-height: var(--target);
    padding: 0 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--paper);
  }
  @media (max-width: 44rem) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
