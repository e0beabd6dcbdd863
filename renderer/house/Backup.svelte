<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import {
    BACKUP_EXTENSION,
    isEmpty,
    MAX_BACKUP_BYTES,
    type HouseContents,
    type RestoreOffer,
    type RestoreResult,
  } from '../../shared/protocol/files.ts';
  import { saveFile, sendFile } from '../link/files.ts';
  import { plural, rich, t } from '../locale/messages.ts';
  import Sentence from '../locale/Sentence.svelte';
  import Button from '../ui/Button.svelte';
  import { datedName, formatDate, formatTime } from '../ui/dates.ts';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/form/FileButton.svelte';
  import { listed } from '../ui/format.ts';
  import Outcome, { type Report } from './Outcome.svelte';

  const ROWS = [
    ['games', t('Games')],
    ['people', t('People')],
    ['houseWords', t('House words')],
    ['lists', t('Word lists')],
  ] as const;

  let offer = $state.raw<RestoreOffer>();
  let busy = $state<string>();
  let outcome = $state.raw<Report>();

  async function whileBusy<Value>(doing: string, work: Promise<Value>): Promise<Value> {
    [busy, outcome] = [doing, undefined];
    return work.finally(() => (busy = undefined));
  }

  async function save(): Promise<void> {
    const headers = await whileBusy(
      t('Making the backup…'),
      saveFile('/backup', datedName('tilehouse', BACKUP_EXTENSION)),
    );
    if (!headers?.has('Tilehouse-Warning')) return;
    const text = t('The backup is saved, but some progress in puzzles and practice cannot be read, and is not in it.');
    outcome = { text, isBad: true };
  }

  async function check(file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES) {
      return showRefusal(
        t('{name}: The file is too large: the limit for a backup is {number} MB.', {
          name: file.name,
          number: MAX_BACKUP_BYTES / 2 ** 20,
        }),
      );
    }
    const answer = await whileBusy(t('Checking {name}…', { name: file.name }), sendFile<RestoreOffer>('/backup', file));
    if (answer.ok) offer = answer.value;
    else showRefusal(t('{file}: {message}', { file: file.name, message: answer.refusal.message }));
  }

  function showRefusal(why: string): void {
    // The system's cause of a failure has no full stop.
    outcome = { text: `${why.replace(/\.?$/, '.')} ${t('Nothing has changed.')}`, isBad: true };
  }

  async function decide({ ticket, backup }: RestoreOffer, decision: 'restore' | 'discard'): Promise<void> {
    offer = undefined;
    const sent = sendFile<RestoreResult>(`/backup/${ticket}/${decision}`, new Blob());
    const answer = await whileBusy(decision === 'restore' ? t('Restoring…') : t('Putting it away…'), sent);
    if (decision === 'discard') return;
    if (!answer.ok) return void (outcome = { text: answer.refusal.message, isBad: true });
    const { keptAs, damagedProgress } = answer.value;
    const restored = t('{name} is restored, with {contents}.', {
      name: backup.name,
      contents: describeContents(backup),
    });
    const kept = keptAs === null ? [] : [t('The house as it was is backed up in {file}.', { file: keptAs })];
    const lost = damagedProgress
      ? [t('Some progress in puzzles and practice could not be read, and is not in that file.')]
      : [];
    outcome = { text: [restored, ...kept, ...lost].join(' '), isBad: damagedProgress };
  }

  function describeContents({ games, people, houseWords, lists }: HouseContents): string {
    return listed([
      plural(games, '{count} game', '{count} games'),
      plural(people, '{count} person', '{count} people'),
      plural(houseWords, '{count} house word', '{count} house words'),
      plural(lists, '{count} word list', '{count} word lists'),
    ]);
  }
</script>

<section class="card stack" aria-label={t('Backup')}>
  <h2>{t('The whole house in one file')}</h2>
  <p class="soft">
    {t(
      'A backup holds every game, the people, the house words and your word lists. Keep it somewhere safe, or take it to another computer.',
    )}
  </p>
  <div class="big-buttons">
    <Button icon={Download} disabledBecause={busy} onclick={() => void save()}>
      {t('Save a backup')}
    </Button>
    <FileButton disabledBecause={busy} onfile={(file) => void check(file)}>{t('Restore a backup')}</FileButton>
  </div>
  <Outcome report={busy === undefined ? outcome : { text: busy }} />
</section>

{#if offer}
  {const shown = $derived(offer)}
  {const { backup, house } = $derived(shown)}
  {const made = $derived({ date: formatDate(backup.madeAt), time: formatTime(backup.madeAt) })}
  {#snippet name()}<strong>{backup.name}</strong>{/snippet}
  <Dialog
    title={isEmpty(house) ? t('Restore this backup?') : t('Replace this house?')}
    onclose={() => void decide(shown, 'discard')}
  >
    <p><Sentence parts={rich('The backup is of {name}, made on {date} at {time}.', { name, ...made })} /></p>
    <table>
      <thead><tr><td></td><th scope="col">{t('Here now')}</th><th scope="col">{t('In the backup')}</th></tr></thead>
      <tbody>
        {#each ROWS as [key, label] (key)}
          <tr><th scope="row">{label}</th><td>{house[key]}</td><td><strong>{backup[key]}</strong></td></tr>
        {/each}
      </tbody>
    </table>
    {#if backup.damagedGames > 0}
      <p>
        {plural(
          backup.damagedGames,
          '{count} game in the backup cannot be read, and will be kept unopened.',
          '{count} games in the backup cannot be read, and will be kept unopened.',
        )}
      </p>
    {/if}
    {#if !isEmpty(house)}
      <p>
        {t(
          'All that is here now will be replaced, games under way included. It is first saved as a backup of its own, so you can go back.',
        )}
      </p>
    {/if}
    {#snippet actions()}
      <Button onclick={() => void decide(shown, 'discard')}>{t('Cancel')}</Button>
      <Button look="primary" onclick={() => void decide(shown, 'restore')}>
        {isEmpty(house) ? t('Restore') : t('Replace')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    justify-self: center;
    max-width: 34rem;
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
