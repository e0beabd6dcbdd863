// Names that come in English, from the host or the browser, and serve as ids too.
import { t, tc } from './messages.ts';

/** A saved game keeps its list's English name. */
const LISTS = new Map([
  ['Tilehouse English', t('Tilehouse English')],
  ['Tilehouse French', t('Tilehouse French')],
  ['Tilehouse Spanish', t('Tilehouse Spanish')],
  ['German tiles, no word list', t('German tiles, no word list')],
]);

const KEYS = new Map([
  ['ArrowDown', tc('key', 'ArrowDown')],
  ['ArrowLeft', tc('key', 'ArrowLeft')],
  ['ArrowRight', tc('key', 'ArrowRight')],
  ['ArrowUp', tc('key', 'ArrowUp')],
  ['Backspace', tc('key', 'Backspace')],
  ['Control', tc('key', 'Control')],
  ['Enter', tc('key', 'Enter')],
  ['Escape', tc('key', 'Escape')],
  ['Shift', tc('key', 'Shift')],
  ['Space', tc('key', 'Space')],
  ['Tab', tc('key', 'Tab')],
]);

/** An imported list keeps the name that it was given. */
export function listName(name: string): string {
  return LISTS.get(name) ?? name;
}

/** For a shortcut as `aria-keyshortcuts` has it: "Shift+ArrowLeft". */
export function keyName(shortcut: string): string {
  return shortcut.replace(/\w+/g, (key) => KEYS.get(key) ?? key);
}
