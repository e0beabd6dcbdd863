import { lettersOf } from '../../shared/base/letters.ts';

/** More tiles than this on a line are too small to read on a phone. */
const LONGEST_LINE = 12;

/** ß stays as it is, since its capital is two letters. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** The faces of the tiles that spell a name, word by word. A word that is too long for a line is cut into even parts. */
export function spellInTiles(name: string): string[][] {
  return name.split(/\s+/).flatMap((word) => {
    const faces = lettersOf(word).map(capital);
    const parts = Math.ceil(faces.length / LONGEST_LINE);
    const size = Math.ceil(faces.length / parts);
    return Array.from({ length: parts }, (_, part) => faces.slice(part * size, (part + 1) * size));
  });
}

/** How many tiles wide a name is set: on one line if it fits, and else on about two. */
export function widthInTiles(words: readonly (readonly string[])[]): number {
  const lengths = words.map(({ length }) => length);
  const whole = lengths.reduce((total, length) => total + length + 1, -1);
  return whole <= 9 ? whole : Math.max(...lengths, Math.min(Math.ceil(whole / 2), LONGEST_LINE));
}
