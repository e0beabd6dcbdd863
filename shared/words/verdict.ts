import { fold, spell, type Alphabet, type Face } from './alphabet.ts';

/** The most characters that can be put to the judge at once. */
export const MAX_JUDGED_LENGTH = 300;

/** One verdict on several words. */
export interface Verdict {
  /** As tiles spell them, each once. */
  readonly words: readonly string[];
  readonly good: boolean;
  /** The bad words, where they may be told. */
  readonly named: readonly string[];
}

/** The words of a typed line. A phone's keyboard adds full stops, so they separate words as commas do. */
export function splitWords(line: string): string[] {
  return line.split(/[\s,;.]+/u).filter((word) => word !== '');
}

/** The words may be in any case and have any accents. One that the tiles cannot spell is bad. */
export function verdictOn(
  texts: readonly string[],
  alphabet: Alphabet,
  isWord: (faces: readonly Face[]) => boolean,
): Verdict {
  const words = [...new Set(texts.map((text) => fold(text.trim(), alphabet)))];
  const named = words.filter((word) => !isWord(spell(word, alphabet) ?? []));
  return { words, good: named.length === 0, named };
}
