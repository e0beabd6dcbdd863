<script lang="ts">
  import { isEmpty, type RestoreOffer } from '../../shared/protocol/files.ts';
  import Button from '../ui/Button.svelte';
  import { formatDate, formatTime } from '../ui/dates.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { counted } from '../ui/format.ts';

  const { offer, ondecide }: { offer: RestoreOffer; ondecide: (decision: 'restore' | 'discard') => void } = $props();
  const { backup, house } = $derived(offer);

  const ROWS = [
    ['games', 'Games'],
    ['people', 'People'],
    ['houseWords', 'House words'],
    ['lists', 'Word lists'],
  ] as const;
</script>

<Dialog title={isEmpty(house) ? 'Restore this backup?' : 'Replace this house?'} onclose={() => ondecide('discard')}>
  <p>
    The backup is of <strong>{backup.name}</strong>, made on {formatDate(backup.madeAt)} at {formatTime(backup.madeAt)}.
  </p>
  <table>
    <thead><tr><td></td><th scope="col">Here now</th><th scope="col">In the backup</th></tr></thead>
    <tbody>
      {#each ROWS as [key, label] (key)}
        <tr><th scope="row">{label}</th><td>{house[key]}</td><td><strong>{backup[key]}</strong></td></tr>
      {/each}
    </tbody>
  </table>
  {#if backup.damagedGames > 0}
    <p>{counted(backup.damagedGames, 'game')} in the backup cannot be read, and will be kept unopened.</p>
  {/if}
  {#if !isEmpty(house)}
    <p>
      All that is here now will be replaced, games under way included. It is first saved as a backup of its own, so you
      can go back.
    </p>
  {/if}
  {#snippet actions()}
    <Button onclick={() => ondecide('discard')}>Cancel</Button>
    <Button look="primary" onclick={() => ondecide('restore')}>{isEmpty(house) ? 'Restore' : 'Replace'}</Button>
  {/snippet}
</Dialog>

<style>
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.3rem 0;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  [scope='row'] {
    text-align: left;
  }
  [scope='col'] {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
</style>
