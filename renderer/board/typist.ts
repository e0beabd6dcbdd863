import { fold, type Alphabet, type Face } from '../../shared/words/alphabet.ts';
import type { Cursor } from './cursor.ts';

/** For a keyboard with no Ñ, Ä, Ö or Ü: these keys put their accent on the letter just typed. */
export const ACCENT_KEYS: Readonly<Record<string, string>> = { '~': '\u0303', '"': '\u0308' };

/** Where typed tiles go. Each method answers whether the player has such a tile. */
export interface TypingTarget {
  readonly cursor: Cursor | null;
  lay(face: Face, forceBlank: boolean): boolean;
  /** In place of the tile last laid. */
  replaceLast(face: Face, forceBlank: boolean): boolean;
}

export interface MissingTile {
  readonly face: Face;
  readonly forceBlank: boolean;
}

/** Turns keys into tiles, where one key may be two tiles (Œ) and two keys one (CH). */
export class KeyboardInput {
  readonly #target: TypingTarget;
  #last: (MissingTile & { readonly cursor: Cursor | null }) | undefined;

  constructor(paper: TypingTarget) {
    this.#target = paper;
  }

  /** Gives the tile that the player lacks, if any. */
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
