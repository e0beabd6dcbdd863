import type { Square } from '../../shared/grid/grid.ts';
import { ACCENT_KEYS } from './typist.ts';

export type Key =
  | { readonly is: 'letter'; readonly letter: string; readonly shift: boolean }
  | { readonly is: 'arrow'; readonly by: Square; readonly shift: boolean }
  | { readonly is: 'turn' | 'back' | 'escape' | 'enter' | 'meaning' }
  /** Has a screen reader say what others see at a glance. */
  | { readonly is: 'read'; readonly what: 'tiles' | 'words' | 'players' }
  /** Held with Ctrl, or with Cmd on a Mac. */
  | { readonly is: 'shortcut'; readonly letter: string; readonly shift: boolean };

const ARROWS: Readonly<Record<string, Square>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const NAMED_KEYS: Readonly<Record<string, Key>> = {
  ' ': { is: 'turn' },
  Backspace: { is: 'back' },
  Delete: { is: 'back' },
  Escape: { is: 'escape' },
  Enter: { is: 'enter' },
  '?': { is: 'meaning' },
  '1': { is: 'read', what: 'tiles' },
  '2': { is: 'read', what: 'words' },
  '3': { is: 'read', what: 'players' },
};

/** What a key press asks of the board, unless it is meant for a dialog, a field, a list or the focused button. */
export function readKey(event: KeyboardEvent): Key | undefined {
  const { key, shiftKey: shift, target } = event;
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (event.altKey || document.querySelector('dialog[open]') || within('input, select, textarea')) return undefined;
  if ((key === 'Enter' || key === ' ') && (event.repeat || within('button, a, summary'))) return undefined;
  if (key in ARROWS && within('[data-scrolls]')) return undefined;

  // Shift is read from the key itself and not from the letter's case, which Caps Lock changes too.
  const letter = /^\p{L}$/u.test(key) || key in ACCENT_KEYS ? key.toUpperCase() : undefined;
  if (event.ctrlKey || event.metaKey) return letter === undefined ? undefined : { is: 'shortcut', letter, shift };
  if (letter !== undefined) return { is: 'letter', letter, shift };
  const by = ARROWS[key];
  return by ? { is: 'arrow', by, shift } : NAMED_KEYS[key];
}
