<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { WayProps } from './way.svelte.ts';
  import { describeLine } from './wording.ts';

  /** The offer to shift the later turns, and every other turn that the correction would change. */
  const { client, turnEntry }: Pick<WayProps, 'client' | 'turnEntry'> = $props();
  const { nameOf } = $derived(client);
  const others = $derived(turnEntry.preview?.ok ? turnEntry.preview.value.others : []);
</script>

{#if others.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="small" aria-label="Other turns that change" tabindex="0">
    {#each others as { before, after }, index (index)}
      <li>
        <span class="soft">Turn {((before ?? after)?.line ?? 0) + 1}:</span>
        {before ? describeLine(before.turn, nameOf) : 'nothing'}
        <ArrowRight size="1em" role="img" aria-label="becomes" />
        <strong>{after ? describeLine(after.turn, nameOf) : 'nothing'}</strong>
      </li>
    {/each}
  </ul>
{/if}
{#if turnEntry.mayShift}
  <label class="small">
    <input type="checkbox" checked={turnEntry.shifts} onchange={() => (turnEntry.shifts = !turnEntry.shifts)} />
    Shift the later turns to the right players
  </label>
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
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--target);
    padding: 0 0.6rem;
    border-radius: 10px;
    background: var(--accent-wash);
    font-weight: 800;
    line-height: 1.1;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }
</style>
