<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { t } from '../../locale/messages.ts';
  import Checkbox from './Checkbox.svelte';
  import type { WayProps } from './way.svelte.ts';
  import { describeLine } from './wording.ts';

  /** The offer to shift the later turns, and every other turn that the correction would change. */
  const { client, turnEntry }: Pick<WayProps, 'client' | 'turnEntry'> = $props();
  const { nameOf } = $derived(client);
  const others = $derived(turnEntry.preview?.ok ? turnEntry.preview.value.others : []);
</script>

{#if others.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="small" aria-label={t('Other turns that change')} tabindex="0">
    {#each others as { before, after }, index (index)}
      <li>
        <span class="soft">{t('Turn {number}:', { number: ((before ?? after)?.line ?? 0) + 1 })}</span>
        {before ? describeLine(before.turn, nameOf) : t('nothing')}
        <ArrowRight size="1em" role="img" aria-label={t('becomes')} />
        <strong>{after ? describeLine(after.turn, nameOf) : t('nothing')}</strong>
      </li>
    {/each}
  </ul>
{/if}
{#if turnEntry.mayShift}
  <Checkbox bind:checked={turnEntry.shifts}>{t('Shift the later turns to the right players')}</Checkbox>
{/if}

<style>
  ul {
    max-height: min(7.5rem, 14dvh);
    padding: 0.1rem 0.5rem;
    border-left: 3px solid var(--accent-ink);
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    vertical-align: -0.15em;
  }
</style>
