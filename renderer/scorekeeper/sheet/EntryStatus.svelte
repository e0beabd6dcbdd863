<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../locale/messages.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import type { WayProps } from './way.svelte.ts';
  import { describeChange, describeKept, describeWarning } from './wording.ts';

  interface Props extends Pick<WayProps, 'client' | 'turnEntry'> {
    /** What each way says for itself: a word's sums, a fault or its help. */
    children: Snippet;
  }

  /** What Enter would do with the line as it stands. */
  const { client, turnEntry, children }: Props = $props();
  const { nameOf } = $derived(client);
  const { change, preview, warnings, replaced } = $derived(turnEntry);
</script>

<p class="small" role="status" aria-label={t('What will be entered')}>
  {#if warnings.length > 0}
    <span class="warning">
      {warnings.map((warning) => describeWarning(warning, nameOf)).join(' ')}
      <strong>{t('If that is what is on the table, press Enter again.')}</strong>
    </span>
  {:else if preview && !preview.ok}
    <span class="warning">{describeRefusal(preview.refusal)}</span>
  {:else}
    {change && describeChange(change, replaced, nameOf)}
    {@render children()}
    {change && preview && describeKept(change, preview.value)}
  {/if}
</p>

<style>
  p {
    padding: 0 0.2rem;
  }
  p :global(.warning) {
    color: var(--bad);
  }
</style>
