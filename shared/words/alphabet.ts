/** What is printed on a tile, in upper case. It may be two letters, as Spanish CH is. */
export type Face = string;

export const LANGUAGES = ['english', 'french', 'spanish', 'german'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A language's faces, in its own alphabetical order. */
export type Alphabet = readonly Face[];

export const VOWELS: ReadonlySet<Face> = new Set('AÄEIOÖUÜ');

const LIGATURES: Readonly<Record<string, string>> = { Œ: 'OE', Æ: 'AE' };

/** Upper case, with ligatures split and accents dropped, except those that are tiles (Ñ, Ä). ß becomes SS. */
export function fold(text: string, alphabet: Alphabet): string {
  return text
    .normalize('NFC')
    .toUpperCase()
    .replace(/[^A-Z]/gu, (letter) =>
      alphabet.includes(letter) ? letter : (LIGATURES[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, '')),
    );
}

/** The tiles that spell a text, or nothing if it holds something that is no tile. A two-letter tile always wins. */
export function spell(text: string, alphabet: Alphabet): Face[] | undefined {
  const folded = fold(text, alphabet);
  const faces: Face[] = [];
  for (let index = 0; index < folded.length;) {
    const pair = folded.slice(index, index + 2);
    const face = alphabet.includes(pair) ? pair : folded.charAt(index);
    if (!alphabet.includes(face)) return undefined;
    faces.push(face);
    index += face.length;
  }
  return faces;
}
