<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { PersonId, PersonSummary } from '../../shared/protocol/views.ts';
  import NameForm from '../frame/NameForm.svelte';
  import { historyPath } from '../history/routes.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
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
  <h2 id="household">{t('The household')}</h2>
  <ul class="auto-columns" style:--column="8.5rem" style:--repeat="auto-fill">
    {#each people as person (person.id)}
      <li class="card stack" aria-label={person.name}>
        <Avatar {...person} size="4.5rem" />
        <strong class="clip">{person.name}</strong>
        <div class="one-row">
          <Button
            icon={Trophy}
            label={t('{name}’s wins and records', { name: person.name })}
            onclick={() => showHistory(person.id)}
          />
          <Button
            icon={Pencil}
            label={t('Change {name}', { name: person.name })}
            onclick={() => (editing = person.id)}
          />
        </div>
      </li>
    {:else}
      <li>{t('Nobody has played yet.')}</li>
    {/each}
  </ul>
</section>
<section class="card stack full-width" aria-labelledby="add-person">
  <h2 id="add-person">{t('Add someone')}</h2>
  <p class="small soft">
    {t(
      'Anyone who gives a name joins the list. The house remembers each person’s face and records, and the helps and handicaps that their seat had last time. There are no accounts.',
    )}
  </p>
  <NameForm
    label={t('Their name')}
    button={t('Add')}
    repeating
    aside
    onname={(name) => void host.send({ type: 'add-person', name })}
  />
</section>

{#if edited}
  <PersonDialog person={edited} others={people.filter((other) => other !== edited)} onclose={() => (editing = null)} />
{/if}

<style>
  li.card {
    justify-items: center;
    gap: 0.4rem;
    padding: 0.9rem 0.5rem;
  }
  strong {
    max-width: 100%;
    font-size: 1.15rem;
  }
</style>
