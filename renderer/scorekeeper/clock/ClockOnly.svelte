<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import { range } from '../../../shared/base/lists.ts';
  import { timeUsedAt } from '../../../shared/scrabble/clock.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { goHome } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatClock, formatPoints } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import ChallengeDialog from '../challenge/ChallengeDialog.svelte';
  import WordsVerdict from '../challenge/WordsVerdict.svelte';
  import ClockChooser from './ClockChooser.svelte';
  import ClockFace from './ClockFace.svelte';
  import { cueClock } from './cues.svelte.ts';
  import { OwnClock } from './own-clock.svelte.ts';
  import { readingOf } from './reading.ts';

  /** The clock with no sheet: no table, and so no game in history. */
  const host = useHost();
  const client = new OwnClock();
  const { game, nameOf } = $derived(client);
  const seats = $derived(range(game.setup.seats.length));
  const language = $derived(host.view?.lobby?.lists.find(({ id }) => id === host.view?.lobby?.usualList)?.language);
  let dialog = $state<'challenge' | 'end' | null>(null);
  let challenged = $state.raw<readonly string[] | null>(null);

  cueClock(client, () => client.isInUse);

  function stopFor(next: typeof dialog): void {
    client.act({ type: 'stop-clock' });
    dialog = next;
  }

  function leave(): void {
    stopFor(null);
    goHome();
  }

  function finish(): void {
    dialog = null;
    client.reset();
  }
</script>

{#if client.isInUse}
  <ClockFace
    {client}
    players={seats.map((colour) => ({ colour }))}
    onchallenge={() => stopFor('challenge')}
    onend={() => stopFor('end')}
  >
    {#snippet exits()}<Button icon={House} label={t('Home')} onclick={leave} />{/snippet}
  </ClockFace>
  <Notice />
{:else}
  <ClockChooser last={client.choice} onchoose={(choice) => client.begin(choice)} />
{/if}

{#if challenged}
  <WordsVerdict words={challenged} language={language ?? 'english'} onclose={() => (challenged = null)} />
{:else if dialog === 'challenge'}
  <ChallengeDialog
    {nameOf}
    onjudge={({ words }) => ([challenged, dialog] = [words, null])}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'end'}
  <Dialog title={t('The clock is stopped')} onclose={() => (dialog = null)}>
    <table>
      <thead><tr><th>{t('Player')}</th><th>{t('Time used')}</th><th>{t('Overtime')}</th></tr></thead>
      <tbody>
        {#each timeUsedAt(game, client.now) as used, seat (seat)}
          {const penalty = $derived(readingOf(game, seat, client.now)?.penalty)}
          <tr>
            <th scope="row">{nameOf(seat)}</th>
            <td>{formatClock(Math.max(used, 0))}</td>
            <td>{penalty ? t('{points} points', { points: formatPoints(penalty) }) : t('None')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#snippet actions()}
      <Button onclick={() => (dialog = null)}>{t('Play on')}</Button>
      <Button look="primary" onclick={finish}>{t('Finish')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  th,
  td {
    padding: 0.4rem 0 0.4rem 0.75rem;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }
  thead {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
  tbody {
    font-size: 1.15rem;
    font-weight: 800;
  }
</style>
