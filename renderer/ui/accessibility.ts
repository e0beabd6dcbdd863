import { on } from 'svelte/events';

/** Long enough for a screen reader to have taken the words, after which they would only clutter the page. */
const ANNOUNCEMENT_MS = 8_000;

/** Says something to a screen reader alone, after whatever it is saying. It is for what others see at a glance. */
export function announce(text: string): void {
  if (text !== '') announceParts(text);
}

/** The same, followed by words that are English in any language, such as a meaning. */
export function announceWithEnglish(text: string, english = ''): void {
  announceParts(text, Object.assign(document.createElement('span'), { lang: 'en', textContent: english }));
}

function announceParts(...parts: (string | Node)[]): void {
  const line = document.createElement('p');
  line.append(...parts);
  // The same change may be opening or closing a dialog, and nothing behind a dialog is heard.
  setTimeout(() => {
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    within.querySelector(':scope > [role=log]')?.append(line);
  });
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

const isNothingFocused = (): boolean => document.activeElement === document.body;

/** For the main element of a screen. It takes the focus as it appears, if nothing else has it. */
export function autofocus(element: HTMLElement): void {
  if (isNothingFocused()) element.focus({ preventScroll: true });
}

/** The same, and it catches the focus whenever the button that had it goes away, as a tile does when it is laid. */
export function retainFocus(element: HTMLElement): () => void {
  let holder: Element | null = null;
  const stop = on(document, 'focusin', () => (holder = document.activeElement));
  const observer = new MutationObserver(() => holder?.isConnected === false && autofocus(element));
  observer.observe(document.body, { childList: true, subtree: true });
  autofocus(element);
  return () => {
    stop();
    observer.disconnect();
  };
}

/** Hands the keys to the game's board or table, from whichever button had them. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** For a row of buttons that is one stop for Tab: the arrow keys go round it. */
export function rovingFocus(group: HTMLElement): () => void {
  return on(group, 'keydown', (event) => {
    const by = STEPS[event.key];
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...group.querySelectorAll('button')];
    buttons.at((buttons.findIndex((button) => button === event.target) + by) % buttons.length)?.focus();
  });
}
