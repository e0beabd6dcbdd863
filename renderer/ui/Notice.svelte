<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { untrack } from 'svelte';
  import { dialogs } from './dialogs.svelte.ts';
  import { currentNotice } from './notice.svelte.ts';

  interface Props {
    /** In its parent, which is where a player is looking during a game, and not at the top of the window. */
    within?: boolean;
    /** The id of the dialog that it is in. Only the one on top shows a notice. */
    dialog?: string;
    /** Told how far down the window a notice reaches. */
    onshown?: (bottom: number) => void;
  }

  const { within = false, dialog, onshown }: Props = $props();
  const notice = $derived(currentNotice());

  function measure({ offsetHeight, parentElement }: HTMLElement): void {
    untrack(() => onshown?.((parentElement?.offsetTop ?? 0) + offsetHeight));
  }
</script>

<div class={['place', { within }]} role="alert">
  {#key notice}
    {#if notice}
      <p class={['one-row', notice.tone, { covered: dialogs.open.at(-1) !== dialog }]} {@attach measure}>
        {#if notice.tone === 'refusal'}<CircleAlert size={20} />{/if}
        {notice.text}
      </p>
    {/if}
  {/key}
</div>

<style>
  .place {
    position: fixed;
    inset: 1rem 0.75rem auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .within {
    position: absolute;
    inset: auto 0.75rem 0.75rem;
  }
  p {
    max-width: 30rem;
    padding: 0.6rem 1rem;
    border-radius: var(--radius);
    background: #fffaf0;
    box-shadow: 0 4px 18px #0008;
    color: var(--tile-ink);
    font-weight: 700;
    animation: rise 0.2s var(--settle);
  }
  .covered {
    visibility: hidden;
  }
  .refusal {
    background: #8f1a26;
    color: #fff;
  }
  @keyframes rise {
    from {
      transform: translateY(0.5rem);
    }
  }
</style>
