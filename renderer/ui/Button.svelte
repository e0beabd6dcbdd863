<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { t } from '../locale/messages.ts';
  import { keyName } from '../locale/names.ts';
  import { notify } from './notice.svelte.ts';
  import { ignoreSecondPress } from './second-press.ts';

  interface Props {
    onclick?: () => void;
    children?: Snippet;
    icon?: LucideIcon;
    /** The name, for a button that shows only an icon or whose text says too little. */
    label?: string;
    /** `tool` is a small button with its text under its icon. */
    look?: 'plain' | 'primary' | 'quiet' | 'tool';
    /** The button stays in reach, and says this when pressed. */
    disabledBecause?: string | undefined;
    /** The key that does the same. */
    shortcut?: string;
    pressed?: boolean;
    submit?: boolean;
    /** A double tap counts once, even if the button stays as it is. A primary button does this unasked. */
    once?: boolean;
  }

  const {
    onclick,
    children,
    icon: Icon,
    label,
    look = 'plain',
    disabledBecause,
    shortcut,
    pressed,
    submit,
    once,
  }: Props = $props();

  function press(event: MouseEvent): void {
    if (disabledBecause !== undefined) {
      event.preventDefault();
      return notify(disabledBecause, 'refusal');
    }
    if (once ?? look === 'primary') ignoreSecondPress();
    onclick?.();
  }
</script>

<button
  type={submit ? 'submit' : 'button'}
  class={[look, { bare: !children }]}
  aria-label={label}
  aria-disabled={disabledBecause !== undefined}
  aria-pressed={pressed}
  aria-keyshortcuts={shortcut}
  title={disabledBecause ?? (shortcut ? t('Key: {shortcut}', { shortcut: keyName(shortcut) }) : label)}
  onclick={press}
>
  {#if Icon}<Icon size={20} strokeWidth={2.4} />{/if}
  {#if children}<span class="clip">{@render children()}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45rem;
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding: 0 1rem;
    border-radius: 12px;
    background: var(--paper);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 var(--line);
    font-weight: 800;
    transition:
      transform 0.08s,
      filter 0.15s;
    user-select: none;
    -webkit-user-select: none;
  }
  /* Two lines fit in a button's height, and some languages need them. */
  button:not(.tool) > span {
    line-height: 1.2;
    overflow-wrap: break-word;
    white-space: normal;
  }
  .bare {
    flex: none;
    padding: 0;
  }
  .primary {
    background: var(--accent);
    box-shadow: 0 3px 0 var(--accent-edge);
    color: var(--on-accent);
  }
  .quiet {
    background: none;
    box-shadow: none;
  }
  .tool {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.15rem 0.1rem;
    font-size: 0.72rem;
  }
  [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  [aria-disabled='true'] {
    background: var(--paper-sunk);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--ink-soft);
    cursor: default;
  }
  @supports (color: color-mix(in srgb, red, red)) {
    [aria-disabled='true'] {
      color: color-mix(in srgb, var(--ink-soft) 72%, var(--paper-sunk));
    }
  }
  button:active {
    transform: translateY(2px);
  }
  @media (hover: hover) {
    [aria-disabled='false']:hover {
      filter: brightness(0.96);
    }
    .quiet:not([aria-pressed='true']):hover {
      background: #8883;
    }
  }
</style>
