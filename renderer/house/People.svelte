<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { PersonId, PersonSummary } from '../../shared/protocol/views.ts';
  import NameForm from '../frame/NameForm.svelte';
  import { historyPath } from '../history/routes.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import PersonDialog from './PersonDialog.svelte';

  const { people }: { people: readonly PersonSummary[] } = $props();
  const host = useHost();
  let editing = $state<PersonId | null>(null);
  const edited = $derived(people.find(({ id }) => id === editing));
  const showHistory = (id: PersonId): void => navigate(historyPath({ section: 'people', id }));
</script>

<section class="stack full-width" aria-labelledby="household">
  <h2 id="household">The household</h2>
  <ul>
    {#each people as person (person.id)}
      <li class="card" aria-label={person.name}>
        <Avatar {...person} size="4.5rem" />
        <strong class="clip">{person.name}</strong>
        <div class="one-row">
          <Button icon={Trophy} label="{person.name}’s wins and records" onclick={() => showHistory(person.id)} />
          <Button icon={Pencil} label="Change {person.name}" onclick={() => (editing = person.id)} />
        </div>
      </li>
    {:else}
      <li>Nobody has played yet.</li>
    {/each}
  </ul>
</section>
<section class="card stack full-width" aria-labelledby="add-person">
  <h2 id="add-person">Add someone</h2>
  <p class="small soft">
    Anyone who gives a name joins the list. The house remembers each person’s face and records, and the helps and
    handicaps that their seat had last time. There are no accounts.
  </p>
  <NameForm
    label="Their name"
    button="Add"
    repeating
    aside
    onname={(name) => void host.send({ type: 'add-person', name })}
  />
</section>

{#if edited}
  <PersonDialog person={edited} others={people.filter((other) => other !== edited)} onclose={() => (editing = null)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.75rem;
  }
  li.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.4rem;
    padding: 0.9rem 0.5rem;
  }
  strong {
    max-width: 100%;
    font-size: 1.15rem;
  }
</style>
