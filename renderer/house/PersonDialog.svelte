<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { PersonSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import Select from '../ui/form/Select.svelte';
  import TextField from '../ui/form/TextField.svelte';
  import LookPicker from '../ui/form/LookPicker.svelte';

  const { person, others, onclose }: { person: PersonSummary; others: readonly PersonSummary[]; onclose: () => void } =
    $props();
  const host = useHost();
  let mergeTarget = $state.raw<PersonSummary | null>(null);

  function merge(into: PersonSummary): void {
    const { id, name } = person;
    askToConfirm({
      title: t('Merge {name} into {other}?', { name, other: into.name }),
      text: t(
        'All of their games and records will count as {other}’s, and so will any played as {name} later. This cannot be undone.',
        { name, other: into.name },
      ),
      yes: t('Merge'),
      onyes: () => void host.send({ type: 'merge-people', person: id, into: into.id }),
    });
  }

  function remove(): void {
    const { id, name } = person;
    askToConfirm({
      title: t('Delete {name}?', { name }),
      text: t('Their records and statistics will be gone for good. The games that they played in stay.'),
      yes: t('Delete'),
      onyes: () => void host.send({ type: 'delete-person', person: id }),
    });
  }
</script>

<Dialog title={person.name} {onclose}>
  <TextField
    label={t('Name')}
    value={person.name}
    onchange={(name) => void host.send({ type: 'rename-person', person: person.id, name })}
  />
  <LookPicker
    look={{ avatar: person.avatar ?? '', colour: person.colour }}
    onchange={(look) => void host.send({ type: 'set-look', name: person.name, ...look })}
  />
  {#if others.length > 0}
    <Select
      label={t('Merge into')}
      value={mergeTarget}
      choices={[[null, t('Nobody')], ...others.map((other) => [other, other.name] as const)]}
      onchange={(other) => (mergeTarget = other)}
    />
  {/if}
  {#snippet actions()}
    <Button icon={Trash} onclick={remove}>{t('Delete')}</Button>
    {#if mergeTarget}
      {const into = $derived(mergeTarget)}
      <Button look="primary" onclick={() => merge(into)}>{t('Merge')}</Button>
    {:else}
      <Button look="primary" onclick={onclose}>{t('Done')}</Button>
    {/if}
  {/snippet}
</Dialog>
