import { crosswise, sameSquare, step, type Direction, type Square } from '../../shared/grid/grid.ts';
import { fold, type Alphabet, type Face } from '../../shared/words/alphabet.ts';

/** The arrow that shows where the next letter goes. */
export interface Cursor extends Square {
  readonly direction: Direction;
}

export function turned(cursor: Cursor): Cursor {
  return { ...cursor, direction: crosswise(cursor.direction) };
}

/** A click puts the arrow on a square, and another on the same square turns it. */
export function pointedAt(cursor: Cursor | null, { row, col }: Square): Cursor {
  if (cursor && sameSquare(cursor, { row, col })) return turned(cursor);
  return { row, col, direction: 'across' };
}

/** The arrow on the first square, from where it is onwards, that no tile covers. */
export function pastTiles(cursor: Cursor, isTaken: (square: Square) => boolean): Cursor {
  return isTaken(cursor) ? pastTiles({ ...cursor, ...step(cursor, cursor.direction) }, isTaken) : cursor;
}

/** For a keyboard with no Ñ, Ä, Ö or Ü: these keys put their accent on the letter just typed. */
const ACCENT_KEYS: Readonly<Record<string, string>> = { '~': '\u0303', '"': '\u0308' };

/** Where typed tiles go. Each method returns whether the player has such a tile. */
export interface TypingTarget {
  readonly cursor: Cursor | null;
  lay(face: Face, forceBlank: boolean): boolean;
  /** In place of the tile last laid. */
  replaceLast(face: Face, forceBlank: boolean): boolean;
}

interface MissingTile {
  readonly face: Face;
  readonly forceBlank: boolean;
}

/** Turns keys into tiles, where one key may be two tiles (Œ) and two keys one (CH). */
export class KeyboardInput {
  readonly #target: TypingTarget;
  #last: (MissingTile & { readonly cursor: Cursor | null }) | undefined;

  constructor(target: TypingTarget) {
    this.#target = target;
  }

  /** Returns the tile that the player lacks, if any. */
  type(letter: string, forceBlank: boolean, alphabet: Alphabet): MissingTile | undefined {
    const last = this.#last?.cursor === this.#target.cursor ? this.#last : undefined;
    this.#last = undefined;

    const joined = fold(`${last?.face ?? ''}${ACCENT_KEYS[letter] ?? letter}`, alphabet);
    if (last && joined !== last.face && alphabet.includes(joined))
      return this.#target.replaceLast(joined, last.forceBlank)
        ? undefined
        : { face: joined, forceBlank: last.forceBlank };
    if (letter in ACCENT_KEYS) return undefined;

    for (const face of fold(letter, alphabet)) {
      // With no C to lay, the key can only be the start of CH.
      const meant = alphabet.filter((other) => other.normalize('NFD').startsWith(face.normalize('NFD')));
      if (!meant.some((tile) => this.#target.lay(tile, forceBlank))) return { face, forceBlank };
      this.#last = { face, forceBlank, cursor: this.#target.cursor };
    }
    return undefined;
  }
}

export type Readable = 'tiles' | 'words' | 'players';

export type Key =
  | { readonly is: 'letter'; readonly letter: string; readonly shift: boolean }
  | { readonly is: 'arrow'; readonly by: Square; readonly shift: boolean }
  | { readonly is: 'turn' | 'back' | 'escape' | 'enter' | 'meaning' }
  /** Asks for part of the game to be read out by a screen reader. */
  | { readonly is: 'read'; readonly what: Readable }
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
