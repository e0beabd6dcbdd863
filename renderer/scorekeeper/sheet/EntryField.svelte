<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { BONUS } from '../../../shared/scrabble/constants.ts';
  import { t } from '../../locale/messages.ts';
  import { hasClocks } from '../../scrabble/common/client.ts';
  import { retainFocus } from '../../ui/accessibility.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { ignoreSecondPress } from '../../ui/second-press.ts';
  import { pressClock } from '../clock/press.ts';
  import { hasKeyboard } from './keyboard.ts';
  import type { WayProps } from './way.svelte.ts';

  interface Props extends Pick<WayProps, 'client' | 'turnEntry' | 'onchallenge' | 'onend'> {
    inputmode: HTMLInputAttributes['inputmode'];
    placeholder: string;
    /** Takes any letters that are typed, which then stay off the line. */
    onletters?: (letters: string) => void;
  }

  /** Whose turn is being entered, its text, and the keys that work on it. */
  const { client, turnEntry, onchallenge, onend, inputmode, placeholder, onletters }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { correction, reading, player } = $derived(turnEntry);
  const onclock = $derived(hasClocks(game) ? () => pressClock(client) : undefined);
  const helpId = $props.id();
  let input: HTMLInputElement | undefined = $state();

  export function focus(): void {
    input?.focus({ preventScroll: true });
  }

  export function submit(): void {
    if (reading.kind === 'challenge') onchallenge(correction?.line, reading.words);
    else if (turnEntry.text !== '' || correction) void turnEntry.enter();
    else if (game.seemsOver) onend();
  }

  // Enter overrules a warning, which must be seen first.
  onChange(
    () => turnEntry.warnings.length > 0,
    (isWarned) => isWarned && ignoreSecondPress(),
  );

  function onsubmit(event: Event): void {
    event.preventDefault();
    submit();
  }

  /** Tab passes the clock, but straight after Escape it leaves the line, so that the keyboard is never trapped there. */
  let mayLeave = false;

  function onkeydown(event: KeyboardEvent): void {
    const acts: Partial<Record<string, () => void>> = {
      ArrowUp: () => turnEntry.step(-1),
      ArrowDown: () => turnEntry.step(1),
      Escape: () => turnEntry.clear(),
      Tab: event.shiftKey || mayLeave ? undefined : onclock,
    };
    mayLeave = event.key === 'Escape';
    if (event.repeat && (event.key === ' ' || event.key === 'Enter')) return event.preventDefault();
    const act = acts[event.key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) act();
  }

  // Read from the text and not the key, since a phone's keyboard does not say which key it was.
  function oninput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const typed = field.value;
    const letters = typed.replace(/[^\p{L}?]/gu, '');
    const act = new Map([
      ['!', () => onchallenge(correction?.line)],
      [' ', () => onclock?.()],
    ]).get(typed);
    if (!act && !(onletters && letters)) return turnEntry.write(typed);
    field.value = turnEntry.text;
    if (act) act();
    else onletters?.(letters);
  }

  // Typing goes to the line, wherever the focus is.
  function catchKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (dialogs.open.length > 0 || target === input || event.ctrlKey || event.metaKey) return;
    const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) onsubmit(event);
    else if (key === 'Escape') turnEntry.clear();
    else if (key === ' ' ? !isOnControl : key.length === 1 || key === 'ArrowUp' || key === 'Backspace') focus();
  }

  $effect(() => {
    if (!correction || !hasKeyboard()) return;
    focus();
    input?.select();
  });
</script>

<svelte:window onkeydown={catchKey} />

<button
  type="button"
  data-quick
  aria-label={t('For {name}. Change', { name: nameOf(player) })}
  onclick={() => turnEntry.giveTo((player + 1) % table.seats.length)}
>
  <Avatar {...itemAt(table.seats, player)} />
</button>
<form {onsubmit}>
  <input
    type="text"
    class={{ unedited: turnEntry.isUnedited }}
    aria-label={t('Turn {number}, {name}', { number: turnEntry.line + 1, name: nameOf(player) })}
    aria-describedby={onclock && helpId}
    maxlength="60"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="done"
    {inputmode}
    {placeholder}
    value={turnEntry.text}
    {oninput}
    {onkeydown}
    onfocus={() => turnEntry.isUnedited && input?.select()}
    onblur={() => (mayLeave = false)}
    {@attach hasKeyboard() && retainFocus}
    bind:this={input}
  />
  {#if turnEntry.showsBingo}<strong>+{BONUS}</strong>{/if}
</form>
<p id={helpId} hidden>{t('Tab passes the clock. To leave the line, press Escape and then Tab.')}</p>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    font-size: 1.25rem;
  }
  form {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  input {
    width: 100%;
    min-height: 3rem;
    font-size: 1.5rem;
    font-weight: 800;
    text-overflow: ellipsis;
    text-transform: uppercase;
  }
  input:has(+ strong) {
    padding-right: 3.75rem;
  }
  input::placeholder {
    font-size: 1rem;
    font-weight: 600;
    text-transform: none;
  }
  .unedited {
    background: var(--accent-wash);
  }
  strong {
    position: absolute;
    right: 0.5rem;
    padding: 0.15rem 0.45rem;
    border-radius: 0.5rem;
    background: var(--tile-fresh);
    color: var(--tile-ink);
    font-size: 1.15rem;
  }
</style>
