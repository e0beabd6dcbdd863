<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../locale/messages.ts';
  import Button from './Button.svelte';
  import { dialogs } from './dialogs.svelte.ts';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
    wide?: boolean;
    /** From edge to edge, in place of the title, which it must show itself. */
    banner?: Snippet;
    /** Where there is room, it keeps to one side and leaves the rest in sight. */
    aside?: boolean;
  }

  const { title, onclose, children, actions, wide = false, banner, aside = false }: Props = $props();
  const id = $props.id();

  let pressedOutside = false;
  let height = $state(0);
  /** The room for notices above it. That is never given back, so that the dialog does not move a second time. */
  let headroom = $state(0);

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.focus();
    untrack(() => (dialogs.open = [...dialogs.open, id]));
    return () => {
      dialogs.open = dialogs.open.filter((other) => other !== id);
      if (!(opener instanceof HTMLElement)) return;
      // Chromium may have refocused it already without its caret, and then it takes no typing until it is focused anew.
      opener.blur();
      opener.focus({ preventScroll: true });
    };
  }

  /** Escape fires `cancel` at once, and `close` a frame later, after the next key may have come. The first one counts. */
  function dismiss({ target, currentTarget }: Event & { currentTarget: HTMLDialogElement }): void {
    // A file input's `cancel` bubbles here too.
    if (target === currentTarget && currentTarget.isConnected) onclose();
  }
</script>

<!-- The tap that opened the dialog must not close it, so a click outside counts only if it began outside. -->
<dialog
  class={['card', { wide, aside }]}
  tabindex="-1"
  aria-label={title}
  oncancel={dismiss}
  onclose={dismiss}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={() => pressedOutside && onclose()}
  bind:offsetHeight={height}
  style:--height="{height}px"
  style:--headroom="{headroom}px"
  {@attach show}
>
  <div class="stack">
    <header class={{ banner }}>
      {#if banner}{@render banner()}{:else}<h2>{title}</h2>{/if}
      <Button look="quiet" icon={X} label={t('Close')} onclick={onclose} />
    </header>
    <div class="banners" aria-live="polite">
      {#if dialogs.open.at(-1) === id}{@render dialogs.banners?.()}{/if}
    </div>
    {@render children()}
    {#if actions}<footer class="row">{@render actions()}</footer>{/if}
  </div>
  <Notice dialog={id} onshown={(bottom) => (headroom = Math.max(headroom, bottom))} />
  <div class="sr-only" role="log" aria-label={t('Announcements')}></div>
</dialog>

<style>
  dialog {
    /* It leaves the middle of the window only as far as it must, for a notice not to cover it. */
    top: clamp(0px, 2 * var(--headroom) + var(--height) + 1rem - 100dvh, var(--headroom));
    width: 26rem;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem - var(--headroom));
    margin: auto;
    padding: 0;
    border: 0;
    outline: 0;
    color: inherit;
    overscroll-behavior: contain;
    /* What takes the focus is scrolled clear of the buttons that stay at the foot. */
    scroll-padding-bottom: 7.5rem;
    /* It fades in and does not slide, since a transform would carry along what is fixed inside it. */
    animation: open 0.12s;
  }
  @media (max-height: 500px) {
    dialog {
      width: 34rem;
    }
  }
  .wide {
    width: 46rem;
  }
  dialog::backdrop {
    background: #1b0f07a6;
  }
  @media (min-width: 1000px) and (orientation: landscape) {
    .aside {
      margin-right: max(1rem, 50vw - 50dvh - 11rem);
    }
    .aside::backdrop {
      background: linear-gradient(to right, #1b0f0700 45%, #1b0f07a6 75%);
    }
  }
  .stack {
    --side: clamp(0.75rem, 4vw, 1.25rem);
    padding: 0.75rem var(--side) 1.25rem;
  }
  /* Below the rest, its one pixel would bring a scroll bar. */
  .sr-only {
    top: 0;
  }
  .banners {
    display: contents;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -0.5rem;
  }
  .banner {
    position: relative;
    display: block;
    margin: -0.75rem calc(-1 * var(--side)) 0;
    color: var(--on-felt);
  }
  .banner > :global(button) {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
  }
  footer {
    --basis: auto;
    position: sticky;
    bottom: 0;
    justify-content: flex-end;
    margin: -0.25rem calc(-1 * var(--side)) -0.75rem;
    padding: 0.5rem var(--side) 0.75rem;
    background: linear-gradient(#0000, var(--paper) 0.5rem);
  }
  /* Three or more take two lines, which would be ragged. */
  footer > :global(:first-child:nth-last-child(n + 3)),
  footer > :global(:first-child:nth-last-child(n + 3) ~ *) {
    flex: 1 1 var(--basis);
  }
  @media (max-width: 599px) {
    footer > :global(*) {
      flex: 1 1 var(--basis);
    }
  }
  /* Two short lines in a button leave more in sight than a row for each button. */
  @media (max-width: 359px) {
    footer {
      --basis: min-content;
    }
  }
  @keyframes open {
    from {
      opacity: 0;
    }
  }
</style>
