/** A flag, or a character with its accents, its skin tone and any pictures that are joined to it. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic}?)*/gsu;

/** What a reader takes for one letter each: an accent stays on its letter, and a flag or a family is one emoji. */
export function lettersOf(text: string): string[] {
  // Firefox had no segmenter before version 125.
  if (typeof Intl.Segmenter !== 'function') return text.match(LETTER) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
