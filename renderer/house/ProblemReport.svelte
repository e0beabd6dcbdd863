<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { readText } from '../link/files.ts';
  import { t } from '../locale/messages.ts';
  import { download } from '../ui/browser.ts';
  import Button from '../ui/Button.svelte';
  import { datedName } from '../ui/dates.ts';

  let report = $state.raw(readText('/report'));

  /** The very text that is shown, and not a second report. */
  function save(text: string): void {
    download(datedName('tilehouse-report', '.txt'), new Blob([text], { type: 'text/plain' }));
  }
</script>

<section class="card stack" aria-label={t('Problem report')}>
  <h2>{t('What this computer knows')}</h2>
  <p class="soft">
    {t(
      'Read it, then save it for whoever is helping you. It holds no tiles, codes or players’ names. Nothing is sent anywhere.',
    )}
  </p>
  {#await report}
    <p role="status">{t('Checking this computer…')}</p>
  {:then answer}
    {#if answer.ok}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
      <pre lang="en" role="group" aria-label={t('The report')} tabindex="0">{answer.value}</pre>
    {:else}
      <p role="alert">{answer.refusal.message}</p>
    {/if}
    <div class="row">
      <Button once onclick={() => (report = readText('/report'))}>{t('Check again')}</Button>
      {#if answer.ok}
        <Button look="primary" icon={Download} onclick={() => save(answer.value)}>{t('Save the report')}</Button>
      {/if}
    </div>
  {/await}
</section>

<style>
  section {
    justify-self: center;
    width: 100%;
    max-width: 52rem;
  }
  pre {
    max-height: max(10rem, 100dvh - 23rem);
    padding: 0.75rem;
    overflow-y: auto;
    border-radius: 0.75rem;
    background: var(--paper-sunk);
    font-size: 0.8125rem;
    font-weight: 400;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: flex-end;
  }
  @media (max-width: 599px) {
    .row > :global(*) {
      flex: 1 1 auto;
    }
  }
</style>
