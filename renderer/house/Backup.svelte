<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import {
    BACKUP_EXTENSION,
    describeContents,
    MAX_BACKUP_BYTES,
    type RestoreOffer,
    type RestoreResult,
  } from '../../shared/protocol/files.ts';
  import { saveFile, sendFile } from '../link/files.ts';
  import Button from '../ui/Button.svelte';
  import { datedName } from '../ui/dates.ts';
  import FileButton from '../ui/form/FileButton.svelte';
  import RestoreDialog from './RestoreDialog.svelte';

  let offer = $state.raw<RestoreOffer>();
  let busy = $state<string>();
  let news = $state.raw<{ readonly text: string; readonly isBad?: boolean }>();

  async function whileBusy<Value>(doing: string, work: Promise<Value>): Promise<Value> {
    [busy, news] = [doing, undefined];
    return work.finally(() => (busy = undefined));
  }

  async function check(file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES) {
      return refused(
        `${file.name}: The file is too large: the limit for a backup is ${MAX_BACKUP_BYTES / 2 ** 20} MB.`,
      );
    }
    const answer = await whileBusy(`Checking ${file.name}…`, sendFile<RestoreOffer>('/backup', file));
    if (answer.ok) offer = answer.value;
    else refused(`${file.name}: ${answer.refusal.message}`);
  }

  function refused(why: string): void {
    news = { text: `${why} Nothing has changed.`, isBad: true };
  }

  async function decide({ ticket, backup }: RestoreOffer, decision: 'restore' | 'discard'): Promise<void> {
    offer = undefined;
    const sent = sendFile<RestoreResult>(`/backup/${ticket}/${decision}`, new Blob());
    const answer = await whileBusy(decision === 'restore' ? 'Restoring…' : 'Putting it away…', sent);
    if (decision === 'discard') return;
    if (!answer.ok) return void (news = { text: answer.refusal.message, isBad: true });
    const { keptAs } = answer.value;
    const kept = keptAs === null ? '' : ` The house as it was is backed up in ${keptAs}.`;
    news = { text: `${backup.name} is restored, with ${describeContents(backup)}.${kept}` };
  }
</script>

<section class="card stack" aria-label="Backup">
  <h2>The whole house in one file</h2>
  <p class="soft">
    A backup holds every game, the people, the house words and your word lists. Keep it somewhere safe, or take it to
    another computer.
  </p>
  <div class="row">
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
  <p role="status" class={{ bad: news?.isBad, 'sr-only': !busy && !news }}>{busy ?? news?.text}</p>
</section>

{#if offer}
  {const waiting = $derived(offer)}
  <RestoreDialog offer={waiting} ondecide={(decision) => void decide(waiting, decision)} />
{/if}

<style>
  .row > :global(button) {
    flex: 1 1 14rem;
  }
  [role='status'] {
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
  }
</style>
