<script lang="ts" module>
  export interface Report {
    readonly text: string;
    readonly isBad?: boolean;
  }
</script>

<script lang="ts">
  import { t } from '../locale/messages.ts';

  /** What came of a file. It is always in the page, so that a screen reader hears it change. */
  const { report }: { report: Report | undefined } = $props();
</script>

<div role="status" aria-label={t('Report')} class={{ 'sr-only': !report }}>
  {#if report}
    <p class={{ bad: report.isBad }} {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{report.text}</p>
  {/if}
</div>

<style>
  p {
    padding: 0.75rem;
    border-left: 4px solid var(--good);
    border-radius: 10px;
    background: var(--paper-sunk);
    white-space: pre-line;
  }
  .bad {
    border-color: var(--bad);
  }
</style>
