<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Dialog from '../Dialog.svelte';

  interface Props {
    label: string;
    icon: LucideIcon;
    /** What it is set to, in words. */
    text: string;
    /** It is not as usual, and stands out from the cards that are. */
    isSpecial?: boolean;
    children: Snippet<[close: () => void]>;
  }

  /** A card that says how one thing is set, and opens a dialog in which to change it. */
  const { label, icon: Icon, text, isSpecial = false, children }: Props = $props();
  let isOpen = $state(false);
  const close = (): void => void (isOpen = false);
</script>

<button
  type="button"
  class={{ special: isSpecial }}
  aria-label="{label}: {text}"
  aria-haspopup="dialog"
  onclick={() => (isOpen = true)}
>
  <span class="one-row label"><Icon size="1.35em" strokeWidth={2.4} />{label}</span>
  <strong>{text}</strong>
</button>
{#if isOpen}<Dialog title={label} onclose={close}>{@render children(close)}</Dialog>{/if}

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
    padding: 0.55rem 0.65rem 0.65rem;
    border-radius: 12px;
    background: var(--paper-sunk);
    box-shadow: 0 3px 0 var(--line);
    color: var(--ink);
    line-height: 1.15;
    text-align: left;
    overflow-wrap: break-word;
    transition: transform 0.08s;
  }
  button:active {
    transform: translateY(2px);
  }
  .label {
    gap: 0.35rem;
    font-size: 0.82rem;
    font-weight: 700;
  }
  .label > :global(svg) {
    flex: none;
    color: var(--accent-ink);
  }
  strong {
    font-weight: 900;
  }
  .special {
    --accent-ink: var(--tile-ink);
    background: var(--tile);
    box-shadow: 0 3px 0 var(--tile-edge);
    color: var(--tile-ink);
  }
</style>
