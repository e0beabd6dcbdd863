/** Long enough for a screen reader to have taken the words, after which they would only clutter the page. */
const ANNOUNCEMENT_MS = 8_000;

/** Says something to a screen reader alone, after whatever it is saying. It is for what others see at a glance. */
export function announce(text: string): void {
  if (text === '') return;
  const line = Object.assign(document.createElement('p'), { textContent: text });
  // The same news may be opening or closing a dialog, and nothing behind a dialog is heard.
  setTimeout(() => {
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    within.querySelector(':scope > [role=log]')?.append(line);
  });
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}
