<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import {
    BACKUP_EXTENSION,
    describeContents,
    isEmpty,
    MAX_BACKUP_BYTES,
    type RestoreOffer,
    type RestoreResult,
  } from '../../shared/protocol/files.ts';
  import { saveFile, sendFile } from '../link/files.ts';
  import Button from '../ui/Button.svelte';
  import { datedName, formatDate, formatTime } from '../ui/dates.ts';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/form/FileButton.svelte';
  import { counted } from '../ui/format.ts';

  const ROWS = [
    ['games', 'Games'],
    ['people', 'People'],
    ['houseWords', 'House words'],
    ['lists', 'Word lists'],
  ] as const;

  let offer = $state.raw<RestoreOffer>();
  let busy = $state<string>();
  let outcome = $state.raw<{ readonly text: string; readonly isBad?: boolean }>();

  async function whileBusy<Value>(doing: string, work: Promise<Value>): Promise<Value> {
    [busy, outcome] = [doing, undefined];
    return work.finally(() => (busy = undefined));
  }

  async function check(file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES) {
      return showRefusal(
        `${file.name}: The file is too large: the limit for a backup is ${MAX_BACKUP_BYTES / 2 ** 20} MB.`,
      );
    }
    const answer = await whileBusy(`Checking ${file.name}…`, sendFile<RestoreOffer>('/backup', file));
    if (answer.ok) offer = answer.value;
    else showRefusal(`${file.name}: ${answer.refusal.message}`);
  }

  function showRefusal(why: string): void {
    outcome = { text: `${why} Nothing has changed.`, isBad: true };
  }

  async function decide({ ticket, backup }: RestoreOffer, decision: 'restore' | 'discard'): Promise<void> {
    offer = undefined;
    const sent = sendFile<RestoreResult>(`/backup/${ticket}/${decision}`, new Blob());
    const answer = await whileBusy(decision === 'restore' ? 'Restoring…' : 'Putting it away…', sent);
    if (decision === 'discard') return;
    if (!answer.ok) return void (outcome = { text: answer.refusal.message, isBad: true });
    const { keptAs } = answer.value;
    const kept = keptAs === null ? '' : ` The house as it was is backed up in ${keptAs}.`;
    outcome = { text: `${backup.name} is restored, with ${describeContents(backup)}.${kept}` };
  }
</script>

<section class="card stack" aria-label="Backup">
  <h2>The whole house in one file</h2>
  <p class="soft">
    A backup holds every game, the people, the house words and your word lists. Keep it somewhere safe, or take it to
    another computer.
  </p>
  <div class="big-buttons">
    <Button
      icon={Download}
      disabledBecause={busy}
      onclick={() =>
        void whileBusy('Making the backup…', saveFile('/backup', datedName('tilehouse', BACKUP_EXTENSION)))}
    >
      Save a backup
    </Button>
    <FileButton disabledBecause={busy} onfile={(file) => void check(file)}>Restore a backup</FileButton>
  </div>
  <p role="status" class={{ bad: outcome?.isBad, 'sr-only': !busy && !outcome }}>{busy ?? outcome?.text}</p>
</section>

{#if offer}
  {const shown = $derived(offer)}
  {const { backup, house } = $derived(shown)}
  <Dialog
    title={isEmpty(house) ? 'Restore this backup?' : 'Replace this house?'}
    onclose={() => void decide(shown, 'discard')}
  >
    <p>
      The backup is of <strong>{backup.name}</strong>, made on {formatDate(backup.madeAt)} at {formatTime(
        backup.madeAt,
      )}.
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
        All that is here now will be replaced, games under way included. It is first saved as a backup of its own, so
        you can go back.
      </p>
    {/if}
    {#snippet actions()}
      <Button onclick={() => void decide(shown, 'discard')}>Cancel</Button>
      <Button look="primary" onclick={() => void decide(shown, 'restore')}>
        {isEmpty(house) ? 'Restore' : 'Replace'}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    justify-self: center;
    max-width: 34rem;
  }
  [role='status'] {
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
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
