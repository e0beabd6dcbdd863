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
  import Row from './Row.svelte';

  const { people }: { people: readonly PersonSummary[] } = $props();
  const host = useHost();
  let editing = $state<PersonId | null>(null);
  const edited = $derived(people.find(({ id }) => id === editing));
  const showHistory = (id: PersonId): void => navigate(historyPath({ section: 'people', id }));
</script>

<section class="card stack" aria-labelledby="household">
  <h2 id="household">The household</h2>
  <ul class="stack">
    {#each people as person (person.id)}
      <Row name={person.name}>
        {#snippet picture()}<Avatar {...person} />{/snippet}
        <Button icon={Trophy} label="{person.name}’s wins and records" onclick={() => showHistory(person.id)} />
        <Button icon={Pencil} label="Change {person.name}" onclick={() => (editing = person.id)} />
      </Row>
    {:else}
      <li class="soft">Nobody has played yet.</li>
    {/each}
  </ul>
</section>
<section class="card stack" aria-labelledby="add-person">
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
