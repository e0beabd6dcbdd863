import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Without one, focusing the entry line would bring up a keyboard over the game. */
export function hasKeyboard(): boolean {
  return matchMedia('(hover: hover)').matches;
}

/** Gives the keys back to the line after a click, or the next Enter would press that button again. */
export function keepTypingIn(focusLine: () => void): Attachment<HTMLElement> {
  return (area) => on(area, 'click', ({ detail }) => detail > 0 && hasKeyboard() && focusLine());
}
